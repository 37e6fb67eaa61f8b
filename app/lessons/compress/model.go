package compress

import (
	"fmt"
	"math"
	"sync"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
	"peel/models/uses/codec"
)

// snapshot is a photo, ready to be coded at any rate in each basis and by each layer.
type snapshot struct {
	photo lesson.Image
	// source is the photo held between black and white, as a file must have it.
	source plane.Plane
	// shift moves the grid of blocks.
	shift  int
	coders [basisCount]*codec.Coder
	// layers are made on first use, since the first page needs none.
	layers func() ([layerCount]coder, error)
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	s := &snapshot{photo: photo, source: plane.New(photo.W, photo.H)}
	vector.Clamp(s.source.Pix, photo.Pix, 0, 1)
	if photo.JPEGBlocks {
		j.Notef("The blocks are moved off this JPEG's own.")
		s.shift = codec.OffGrid
	}
	s.layers = sync.OnceValues(func() ([layerCount]coder, error) { return newCoders(s.source, s.shift) })

	blocks := codec.CutShifted(photo.Plane, s.shift)
	components, err := pca.Fit(j, blocks.Matrix)
	if err != nil {
		return nil, fmt.Errorf("the 8×8 blocks of %s: %w", photo.Input().Name(), err)
	}

	axes := [basisCount]matrix.Matrix{
		pixels:    matrix.Identity(codec.Size),
		cosines:   codec.DCT(),
		principal: components.Axes,
	}
	newCoder := codec.New
	if blocks.Rows > codec.SketchBlocks && j.Preview() {
		j.Notef("So far rates are estimated from %d blocks.", codec.SketchBlocks)
		newCoder = codec.Sketch
	}
	s.coders, err = eachBasis(func(b basis) (*codec.Coder, error) { return newCoder(j, blocks, axes[b]) })
	return s, err
}

// eachBasis works on the bases side by side.
func eachBasis[T any](work func(basis) (T, error)) (results [basisCount]T, err error) {
	err = parallel.Try(len(results), func(i int) (err error) {
		results[i], err = work(basis(i))
		return err
	})
	return results, err
}

// costs returns what each basis achieves at the chosen rate.
func (s *snapshot) costs(j *lesson.Job) [basisCount]codec.Cost {
	const fewBlocks = 1000
	j.Notef("A basis's rate is an entropy, without tables or the basis itself.")
	blocks := len(s.source.Pix) / codec.Size
	if blocks < fewBlocks {
		j.Notef("With only %d blocks, the entropies are too low and PCA is flattered.", blocks)
	}
	wanted := rate.Of(j)
	preview := j.Preview()
	tries := 8
	if preview {
		tries = 1
	}
	var costs [basisCount]codec.Cost
	parallel.Each(len(costs), func(i int) {
		costs[i] = s.coders[i].AtRate(wanted, tries)
	})

	for b := range basisCount {
		reached := costs[b].Rate()
		miss := math.Abs(reached/wanted - 1)
		if miss > 0.05 && !preview {
			j.Notef("%s can come no closer than %.2f bits/pixel.", b.label().Text, reached)
		}
	}
	return costs
}

// psnr returns the quality of a decoded picture, in decibels.
func psnr(cost codec.Cost) float64 { return stats.PSNR(cost.Error) }
