package unmixing

import (
	"fmt"
	"image"
	"math/rand/v2"

	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// photoPair is two photos of one size and unit variance, and samples of them to learn from.
type photoPair struct {
	planes  [2]plane.Plane
	samples matrix.Matrix
}

func (s *snapshot) photoPair(j *lesson.Job) (photoPair, error) {
	type key struct {
		first   lesson.ImageKey
		second  lesson.ImageKey
		edges   bool
		samples int
		seed    uint64
	}
	other, err := otherPhoto.Load(j)
	if err != nil {
		return photoPair{}, err
	}
	k := key{
		first:   s.photo.Key,
		second:  other.Key,
		edges:   fromEdges.Of(j),
		samples: sampleCount.Of(j),
		seed:    j.Seed(),
	}
	return lesson.Cached(j, k, func(j *lesson.Job) (photoPair, error) {
		planes := matchPhotos(j, s.photo.Plane, other.Plane)
		scene := sharedScene(s.photo, other, planes[0].W)
		samples := samplePhotos(j.Rand("places"), planes, scene, k.samples, k.edges)
		return photoPair{planes: planes, samples: samples}, nil
	})
}

// matchPhotos returns two different squares of one size and unit variance.
func matchPhotos(j *lesson.Job, first, second plane.Plane) [2]plane.Plane {
	const (
		longestSide = 512
		alike       = 0.99
	)
	side := min(first.W, first.H, second.W, second.H, longestSide)
	first = first.Square(side)
	first.Pix = stats.Standardize(first.Pix, 0, 1)
	second = second.Square(side)
	correlation := stats.Correlation(second.Pix, first.Pix)
	if correlation > alike {
		j.Notef("Both photos are the same, so the second is mirrored about its diagonal.")
		second = plane.FromMatrix(second.Matrix().Transposed())
	}
	second.Pix = stats.Standardize(second.Pix, 0, 1)
	return [2]plane.Plane{first, second}
}

// sharedScene keeps the places that are scene in the middle squares of both photos.
func sharedScene(first, second lesson.Image, side int) mask.Mask {
	square := func(img lesson.Image) mask.Mask {
		shorter := min(img.W, img.H)
		corner := image.Pt(img.W-shorter, img.H-shorter).Div(2)
		return img.Mask.Crop(image.Rect(0, 0, shorter, shorter).Add(corner)).Resize(side, side)
	}
	a, b := square(first), square(second)
	return mask.New(side, side, func(col, row int) bool {
		x, y := col*mask.Cell, row*mask.Cell
		return !a.Keeps(x, y) || !b.Keeps(x, y)
	})
}

// samplePhotos returns both photos' pixels at count places in the scene, a place to a
// row. With edges it subtracts a neighbour: the one below and the one to the right, in turn.
func samplePhotos(rng *rand.Rand, planes [2]plane.Plane, scene mask.Mask, count int, edges bool) matrix.Matrix {
	side := planes[0].W
	samples := matrix.New(count, 2)
	for n := range count {
		place := scene.Place(rng, image.Pt(side, side), image.Pt(2, 2))
		x, y := place.X, place.Y
		right := n % 2
		down := 1 - right
		for i, p := range planes {
			v := p.At(x, y)
			if edges {
				v -= p.At(x+right, y+down)
			}
			samples.Set(n, i, v)
		}
	}
	return samples
}

// mixedPhotos is the two photos mixed, and separated again.
type mixedPhotos struct {
	samples   matrix.Matrix
	estimate  mixing.Matrix
	mixed     [2]plane.Plane
	separated [2]plane.Plane
	// correlation is that of the worse recovered photo with its original.
	correlation float64
}

func (s *snapshot) mixPhotos(j *lesson.Job) (mixedPhotos, error) {
	pair, err := s.photoPair(j)
	if err != nil {
		return mixedPhotos{}, err
	}
	samples := s.truth.Mix(pair.samples)
	samples.Data = stats.Standardize(samples.Data, 0, 1)
	estimate, err := separate(j, samples, ica.FastICA)
	if err != nil {
		return mixedPhotos{}, fmt.Errorf("%s and the second photo: %w", s.photo.Input().Name(), err)
	}
	estimate = estimate.Aligned(s.truth)
	mixed := blend(s.truth, pair.planes)
	separated := blend(estimate.Inverse(), mixed)
	first := stats.Correlation(separated[0].Pix, pair.planes[0].Pix)
	second := stats.Correlation(separated[1].Pix, pair.planes[1].Pix)
	return mixedPhotos{
		samples:     samples,
		estimate:    estimate,
		mixed:       mixed,
		separated:   separated,
		correlation: min(first, second),
	}, nil
}

// blend applies a matrix to the pixels of two planes.
func blend(a mixing.Matrix, in [2]plane.Plane) [2]plane.Plane {
	sum := func(first, second float64) plane.Plane {
		out := plane.New(in[0].W, in[0].H)
		vector.Scale(out.Pix, in[0].Pix, float32(first))
		vector.AddScaled(out.Pix, in[1].Pix, float32(second))
		return out
	}
	return [2]plane.Plane{sum(a[0].X, a[1].X), sum(a[0].Y, a[1].Y)}
}
