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
	// Steps is the length of a run of Learn.
	Steps = 200
)

const (
	lowerAtoms, upperAtoms   = 24, 48
	lowerLambda, upperLambda = 0.25, 4
)

// Model holds the atoms of both levels, one to a row.
type Model struct{ Lower, Upper matrix.Matrix }

// Random returns an untrained model.
func Random(rng *rand.Rand) Model {
	return Model{
		sparse.RandomAtoms(rng, lowerAtoms, Side*Side),
		sparse.RandomAtoms(rng, upperAtoms, Modules*lowerAtoms),
	}
}

// Clone returns a copy.
func (m Model) Clone() Model { return Model{m.Lower.Clone(), m.Upper.Clone()} }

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
		for y := range Side {
			visit(strips.Row(i / Modules)[y*Width+i%Modules*Side:][:Side], squares.Row(i)[y*Side:][:Side])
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
			copy(mixed.Row(i)[at:], strips.Row((i + module*strips.Rows/Modules) % strips.Rows)[at:][:Side])
		}
	}
	return mixed
}

// Learn returns the model trained on strips, which must be in random order.
// watch, unless nil, sees it after each step, counted from 1, and must clone it to keep it.
func Learn(ctx context.Context, strips matrix.Matrix, start Model, watch func(step int, m Model)) (Model, error) {
	const batchSize, iterations, rate = 250, 12, 0.5
	batches, net := schedule.Batches{Data: strips}, newNetwork(start, min(batchSize, strips.Rows))
	for step := 0; step < Steps && ctx.Err() == nil; step++ {
		net.settle(batches.Next(batchSize), iterations, true)
		net.lower.Update(net.lowerCode, rate*schedule.Decay(step, Steps))
		net.upper.Update(net.upperCode, rate*schedule.Decay(step, Steps))
		if watch != nil {
			watch(step+1, net.model())
		}
	}
	return net.model(), ctx.Err()
}

// State is the network at rest. Each matrix has a row for each strip.
type State struct {
	// Prediction is Q·q, and Error is r − Q·q.
	Prediction, Error matrix.Matrix
}

// Settle minimises E for each strip. Without feedback, q is held at zero.
func (m Model) Settle(strips matrix.Matrix, feedback bool) State {
	const iterations = 100
	net := newNetwork(m, strips.Rows)
	net.settle(strips, iterations, feedback)
	return State{matrix.Product(net.upperCode.Coefficients, m.Upper), net.upperCode.Residual}
}
