// Package predictive is a sparse variant of Rao and Ballard's (1999) predictive
// coding. Three modules side by side explain their own patches x with shared
// atoms U, and a second level predicts all their responses r with atoms Q:
//
//	E = Σ|x_m − U·r_m|² + |r − Q·q|² + 0.25·Σ|r| + 4·Σ|q|
//
// The error r − Q·q is what the first level sends up. Long contours are common
// in photographs and so are predicted; a short bar is not, and signals more.
package predictive

import (
	"cmp"
	"context"
	"math/rand/v2"

	"peel/models/bases/sparse"
	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
)

// The model sees a strip of Modules square patches, Side pixels high and Width
// wide, cut from an image that patches.Filter has passed at Cutoff.
const (
	Modules = 3
	Side    = 8
	Width   = Modules * Side
	Cutoff  = 0.25
)

// The number of atoms at each level, and the price of using one.
const (
	lowerAtoms  = 24
	upperAtoms  = 48
	lowerLambda = 0.25
	upperLambda = 4
)

// Model holds the atoms of both levels, one to a row.
type Model struct {
	Lower matrix.Matrix
	Upper matrix.Matrix
}

// Random returns an untrained model.
func Random(rng *rand.Rand) Model {
	return Model{
		Lower: sparse.RandomAtoms(rng, lowerAtoms, Side*Side),
		Upper: sparse.RandomAtoms(rng, upperAtoms, Modules*lowerAtoms),
	}
}

// Clone returns a copy.
func (m Model) Clone() Model { return Model{Lower: m.Lower.Clone(), Upper: m.Upper.Clone()} }

// Strips draws first-level responses, a strip's to a row, as the pixels that they stand for.
func (m Model) Strips(responses matrix.Matrix) matrix.Matrix {
	squares := matrix.Product(byModule(responses), m.Lower)
	strips := matrix.New(responses.Rows, Side*Width)
	eachLine(strips, squares, func(strip, square []float32) { copy(strip, square) })
	return strips
}

// eachLine pairs every line of every module's square with its place in its strip.
func eachLine(strips, squares matrix.Matrix, visit func(strip, square []float32)) {
	for i := range squares.Rows {
		square := squares.Row(i)
		strip := strips.Row(i / Modules)
		left := i % Modules * Side
		for y := range Side {
			visit(strip[y*Width+left:][:Side], square[y*Side:][:Side])
		}
	}
}

// byModule views rows of whole strips as a row for each module.
func byModule(m matrix.Matrix) matrix.Matrix {
	return matrix.View(m.Rows*Modules, m.Cols/Modules, m.Data)
}

// Unrelated returns strips whose flanks come from other strips: a world in
// which the surround predicts nothing about the centre.
func Unrelated(strips matrix.Matrix) matrix.Matrix {
	mixed := matrix.New(strips.Rows, strips.Cols)
	for i := range strips.Rows {
		for at := 0; at < strips.Cols; at += Side {
			module := at / Side % Modules
			donor := (i + module*strips.Rows/Modules) % strips.Rows
			copy(mixed.Row(i)[at:], strips.Row(donor)[at:][:Side])
		}
	}
	return mixed
}

// DefaultSteps is the length of a run of Learn, unless its options give another.
const DefaultSteps = 200

// Options adjusts Learn. A field that is left zero takes its default.
type Options struct {
	// Steps is the number of updates of both levels. The default is DefaultSteps.
	Steps int
	// Rate is the learning rate, before schedule.Decay lowers it. The default is 0.5.
	Rate float64
	// BatchSize is the number of strips in one step. The default is 250.
	BatchSize int
	// Iterations is the number of FISTA steps in which a batch settles. The default is 12.
	Iterations int
	// Watch, unless nil, sees the model after each step, counted from 1. It must clone m to keep it.
	Watch func(step int, m Model)
}

// Learn returns the model trained on strips, which must be in random order.
func Learn(ctx context.Context, strips matrix.Matrix, start Model, options Options) (Model, error) {
	steps := cmp.Or(options.Steps, DefaultSteps)
	rate := float32(cmp.Or(options.Rate, 0.5))
	batchSize := cmp.Or(options.BatchSize, 250)
	iterations := cmp.Or(options.Iterations, 12)

	batches := schedule.Batches{Data: strips}
	net := newNetwork(start, min(batchSize, strips.Rows))
	for step := 0; step < steps && ctx.Err() == nil; step++ {
		net.settle(batches.Next(batchSize), iterations, true)
		net.update(rate * schedule.Decay(step, steps))
		if options.Watch != nil {
			options.Watch(step+1, net.model())
		}
	}
	return net.model(), ctx.Err()
}

// State is the network at rest. Each matrix has a row for each strip.
type State struct {
	// Prediction is Q·q.
	Prediction matrix.Matrix
	// Error is r − Q·q.
	Error matrix.Matrix
}

// Settle minimises E for each strip. Without feedback, q is held at zero.
func (m Model) Settle(strips matrix.Matrix, feedback bool) State {
	const iterations = 100
	net := newNetwork(m, strips.Rows)
	net.settle(strips, iterations, feedback)
	return State{
		Prediction: matrix.Product(net.upperCode.Coefficients, m.Upper),
		Error:      net.upperCode.Residual,
	}
}
