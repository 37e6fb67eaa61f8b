package complexcells

import (
	"fmt"
	"math/rand/v2"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/probe"
	"peel/models/bases/slow"
	"peel/models/numeric/matrix"
	"peel/models/signal/patches"
	"peel/models/statistics/pca"
)

// slowCells are the quadratic functions of a patch that change least as it moves.
type slowCells struct{ slow.Units }

func learnSlow(j *lesson.Job, yield func(snapshot, float64)) error {
	const count = 24
	frames, err := framesOf(j)
	if err != nil {
		return err
	}
	untrained := slowCells{slow.RandomUnits(j.Rand("untrained"), count, frames.first.Cols)}
	s := snapshot{
		white:     frames.white,
		bank:      probe.EqualContrast(frames.white, side),
		now:       untrained,
		untrained: untrained,
	}
	yield(s, 0)

	watch := func(step int, units slow.Units) {
		s.now = slowCells{units}
		yield(s, float64(step)/slow.DefaultSteps)
	}
	problem, err := slow.NewProblem(j, frames.first, frames.second)
	if err == nil {
		_, err = problem.Learn(j, j.Rand("start"), count, slow.Options{Watch: watch})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", j.PhotosName(), err)
	}
	return nil
}

// framePairs are whitened patches, a moment apart.
type framePairs struct {
	white  pca.Whitening
	first  matrix.Matrix
	second matrix.Matrix
}

func framesOf(j *lesson.Job) (framePairs, error) {
	const (
		pairs      = 40_000
		dimensions = 30
		pixels     = side * side
	)
	type key struct {
		photos lesson.PhotosKey
		seed   uint64
		shift  float64
	}
	k := key{photos: j.PhotosKey(), seed: j.Seed(), shift: shift.Of(j)}
	return lesson.Cached(j, k, func(j *lesson.Job) (framePairs, error) {
		j.Notef("Shifted pairs of patches stand in for film.")
		x, err := bases.PoolRows(j, pairs, 2*pixels, func(rng *rand.Rand, dst matrix.Matrix, img lesson.Image) {
			patches.DrawPairs(rng, dst, img.Plane, img.Mask, side, k.shift)
		})
		if err != nil {
			return framePairs{}, err
		}
		first := x.Block(0, 0, x.Rows, pixels)
		second := x.Block(0, pixels, x.Rows, pixels)
		principal, err := pca.Fit(j, first)
		if err == nil && principal.Rank() < dimensions {
			err = slow.ErrDegenerate
		}
		if err != nil {
			return framePairs{}, fmt.Errorf("%s: %w", j.PhotosName(), err)
		}
		white := principal.Whitening(dimensions)
		return framePairs{
			white:  white,
			first:  white.Apply(first),
			second: white.Apply(second),
		}, nil
	})
}

func (slowCells) tilesEach() int { return 3 }

// parts are the two patches of unit length that excite the cell most, and the
// one that suppresses it most: eigenvectors of its quadratic form in pixels.
func (c slowCells) parts(
	cell int, tuning probe.Tuning, white pca.Whitening,
) (pictures, filters matrix.Matrix, err error) {
	n := white.Filters.Rows
	axes := white.Filters.Clone()
	patches.Normalize(axes)
	// gains is diagonal, and takes lengths along the axes to whitened coordinates.
	gains := matrix.Product(white.Filters, axes.T())
	scaled := matrix.Product(c.Form(cell, n), gains)
	form := matrix.New(n, n)
	matrix.Gemm(form, float32(tuning.Sign), gains, scaled, 0)

	_, vectors, err := pca.Eigen(pca.Symmetric(form))
	if err != nil {
		return pictures, filters, err
	}
	copy(vectors.Row(2), vectors.Row(n-1)) // The most suppressive follows the two best.
	pictures = matrix.Product(vectors.RowRange(0, c.tilesEach()), axes)
	filters = matrix.Product(pictures.RowRange(0, 2), white.Basis.T())
	return pictures, filters, nil
}
