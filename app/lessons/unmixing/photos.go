package unmixing

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

var (
	unmixingOther = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo to mix with.",
	}, "builtin:cameraman")
	unmixingEdges = lesson.NewSwitch(lesson.Param{
		Name:  "edges",
		Label: "Learn from edges",
		Help:  "Estimate the matrix from differences of neighbouring pixels, which are sparse and nearly independent between photos. Off uses the pixels.",
	}, true)
)

// photoPair is two photos of one size and unit variance, and samples of them to learn from.
type photoPair struct {
	planes  [2]plane.Plane
	samples matrix.Matrix
}

func (s *snapshot) photoPair(j *lesson.Job) (photoPair, error) {
	type key struct {
		first, second lesson.ImageKey
		edges         bool
		samples       int
		seed          uint64
	}
	const longestSide, alike = 512, 0.99
	other, err := unmixingOther.Load(j)
	if err != nil {
		return photoPair{}, err
	}
	edges, samples := unmixingEdges.Of(j), unmixingSamples.Of(j)
	return lesson.Cached(j, key{
		s.photo.Key, other.Key, edges, samples, j.Seed(),
	}, func(j *lesson.Job) (photoPair, error) {
		pair, side := photoPair{samples: matrix.New(samples, 2)}, min(s.photo.W, s.photo.H, other.W, other.H, longestSide)
		for i, p := range []plane.Plane{s.photo.Plane, other.Plane} {
			p = p.Square(side)
			if i == 1 && stats.Correlation(p.Pix, pair.planes[0].Pix) > alike {
				j.Notef("Both photos are the same, so the second is mirrored about its diagonal.")
				p = plane.FromMatrix(p.Matrix().Transposed())
			}
			p.Pix = stats.Standardize(p.Pix, 0, 1)
			pair.planes[i] = p
			rng := j.Rand("places")
			for n := range samples {
				x, y := rng.IntN(side-1), rng.IntN(side-1)
				v := p.At(x, y)
				if edges {
					v -= p.At(x+n%2, y+1-n%2)
				}
				pair.samples.Set(n, i, v)
			}
		}
		return pair, nil
	})
}

// unmixingPhotos is the two photos mixed, and separated again.
type unmixingPhotos struct {
	samples          matrix.Matrix
	estimate         mixing.Matrix
	mixed, separated [2]plane.Plane
	// correlation is that of the worse recovered photo with its original.
	correlation float64
}

// blend applies a matrix to the pixels of two planes.
func blend(a mixing.Matrix, in [2]plane.Plane) (out [2]plane.Plane) {
	for i, weights := range [2][2]float64{{a[0].X, a[1].X}, {a[0].Y, a[1].Y}} {
		out[i] = plane.New(in[0].W, in[0].H)
		vector.Scale(out[i].Pix, in[0].Pix, float32(weights[0]))
		vector.AddScaled(out[i].Pix, in[1].Pix, float32(weights[1]))
	}
	return out
}

func (s *snapshot) mixPhotos(j *lesson.Job) (unmixingPhotos, error) {
	pair, err := s.photoPair(j)
	if err != nil {
		return unmixingPhotos{}, err
	}
	p := unmixingPhotos{samples: s.matrix.Mix(pair.samples), mixed: blend(s.matrix, pair.planes)}
	p.samples.Data = stats.Standardize(p.samples.Data, 0, 1)
	estimate, err := mixing.Separate(j, j.Rand("start"), p.samples, ica.FastICA)
	if err != nil {
		return p, fmt.Errorf("%s and the second photo: %w", s.photo.Input().Name(), err)
	}
	p.estimate = estimate.Aligned(s.matrix)
	p.separated = blend(p.estimate.Inverse(), p.mixed)
	p.correlation = min(
		stats.Correlation(p.separated[0].Pix, pair.planes[0].Pix),
		stats.Correlation(p.separated[1].Pix, pair.planes[1].Pix),
	)
	return p, nil
}

func drawPhotos(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	p, err := s.mixPhotos(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	j.Notef("ICA cannot know order, sign or contrast; those are set from the originals.")
	row := func(id, title string, planes [2]plane.Plane) figure.Layout {
		var pictures []figure.Layout
		for i, p := range planes {
			limit := 2.2 * stats.RMS(p.Pix)
			pictures = append(pictures, figure.Picture(fmt.Sprint(id, i+1), fmt.Sprint(title, i+1), p, -limit, limit))
		}
		return figure.Row(pictures...)
	}
	from, symbol, equation := "pixels", "x", "x = A s"
	if unmixingEdges.Of(j) {
		from, symbol, equation = "edges", "∂x", ""
	}
	cloud := scatter("photo_mixtures", "Mixed "+from, symbol, p.samples)
	cloud.Hint = "Drag the arrows"
	cloud.Series = append(cloud.Series, axes("FastICA", p.estimate, figure.Line, figure.Green)...)
	s.handles(j, cloud)
	verdict := "Yes"
	if p.correlation < 0.99 {
		verdict = "Not cleanly"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with the matrix that FastICA learns from the mixed %s, the worse of the two results correlates *{%.4f} with its original.",
			verdict,
			from,
			p.correlation,
		),
		Equation: equation,
		Figures: figure.Row(
			figure.Column(row("mixed_", "Mixture ", p.mixed), row("separated_", "Separated ", p.separated)), cloud,
		),
	}, nil
}
