package ica

import (
	"cmp"
	"context"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
)

// Infomax is Bell and Sejnowski's (1995) rule with Amari's natural gradient. It
// maximises the entropy of logistic outputs, and does not keep W orthogonal.
// By default it takes 300 steps at a rate of 0.2.
//
//	S ← 0.85·S + rate·(I − mean of tanh(y/2)·yᵀ),  W ← W + S·W
func Infomax(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error) {
	const momentum = 0.85
	options.Steps = cmp.Or(options.Steps, 300)
	options.Rate = cmp.Or(options.Rate, 0.2)
	n := start.Rows
	w := start.Clone()
	vector.Scale(w.Data, w.Data, 2)
	before := matrix.New(n, n)
	change := matrix.New(n, n)
	batches := schedule.Batches{Data: z}
	moment := newMoment(n, logisticScore)

	for step := 0; step < options.Steps && ctx.Err() == nil; step++ {
		batch := batches.Next(options.batchSize())
		m := moment.of(batch, w)
		for i := range n {
			m.Row(i)[i]--
		}
		vector.Scale(change.Data, change.Data, momentum)
		vector.AddScaled(change.Data, m.Data, -options.rateAt(step))
		shorten(change, m)
		copy(before.Data, w.Data)
		matrix.Gemm(w, 1, change, before, 1)
		options.show(w, step+1, options.Steps)
	}
	return w, ctx.Err()
}

// logisticScore is tanh(y/2), the derivative of −log p(y) for the logistic density.
func logisticScore(g, y matrix.Matrix, _ int) {
	vector.Scale(g.Data, y.Data, 0.5)
	vector.Tanh(g.Data, g.Data)
}

// shorten limits a change S, since very heavy tails ask for steps that would
// make I + S singular. It overwrites spare.
func shorten(change, spare matrix.Matrix) {
	const longest = 0.8
	// The root of |SSᵀ| bounds S's largest singular value.
	matrix.Mul(spare, change, change.T())
	size := math.Pow(vector.Dot(spare.Data, spare.Data), 0.25)
	if size > longest {
		vector.Scale(change.Data, change.Data, float32(longest/size))
	}
}
