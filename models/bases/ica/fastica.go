package ica

import (
	"cmp"
	"context"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// FastICA's default run has three stages, with ever larger batches.
const (
	roughSteps   = 30
	middleSteps  = 16
	fineSteps    = 8
	fastICASteps = roughSteps + middleSteps + fineSteps
)

// FastICA is Hyvärinen's (1999) symmetric fixed-point iteration, which finds
// heavy and light tails alike. Momentum and a growing sample shorten it, to 54
// steps by default.
//
//	w ← mean(tanh(y)·z) − mean(1 − tanh² y)·w for each row, then orthogonalise
func FastICA(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error) {
	const momentum = 0.8
	steps := cmp.Or(options.Steps, fastICASteps)
	n := start.Rows
	w := start.Clone()
	ahead := start.Clone() // Where momentum would carry W.
	next := matrix.New(n, n)
	batches := schedule.Batches{Data: z}
	corrector := orthogonal.NewCorrector(n, n)

	// Each share sums tanh² y into rows of its own. With few components it takes
	// many samples side by side, since a short vector operation is mostly overhead.
	abreast := 1 + 256/n
	squares := matrix.New(shares*abreast, n)
	moment := newMoment(n, func(g, y matrix.Matrix, share int) {
		vector.Tanh(g.Data, y.Data)
		sums := squares.RowRange(share*abreast, (share+1)*abreast).Data
		for scores := range slices.Chunk(g.Data, len(sums)) {
			vector.MulAdd(sums[:len(scores)], scores, scores)
		}
	})

	for step := 0; step < steps && ctx.Err() == nil; step++ {
		size := cmp.Or(options.BatchSize, growingBatch(step, steps))
		batch := batches.Next(size)
		clear(squares.Data)
		m := moment.of(batch, ahead)

		// As z = Wᵀy, the new rows are (M − diag(mean(1 − tanh² y)))·W.
		for i, perRow := range pca.Mean(squares) {
			meanSquare := perRow * float32(squares.Rows) / float32(batch.Rows)
			m.Set(i, i, m.At(i, i)-1+meanSquare)
			if m.At(i, i) < 0 {
				vector.Scale(m.Row(i), m.Row(i), -1) // Momentum needs each row to keep its sign.
			}
		}
		matrix.Mul(next, m, ahead)
		corrector.Finish(next)

		vector.Scale(ahead.Data, next.Data, 1+momentum)
		vector.AddScaled(ahead.Data, w.Data, -momentum)
		corrector.Finish(ahead)
		w, next = next, w
		options.show(w, step+1, steps)
	}
	return w, ctx.Err()
}

// growingBatch returns the size of a step's batch. A run of any length has the three stages, in proportion.
func growingBatch(step, steps int) int {
	place := step * fastICASteps / steps
	switch {
	case place < roughSteps:
		return 4000
	case place < roughSteps+middleSteps:
		return 12500
	}
	return 25000
}
