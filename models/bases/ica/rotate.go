package ica

import (
	"cmp"
	"context"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
)

// Rotate is mini-batch gradient descent on FastICA's objective, along
// rotations. It seeks heavy tails, and so cannot separate light-tailed sources.
// By default it takes 150 steps at a rate of 2.
//
//	S ← 0.6·S + rate·(Mᵀ − M),  W ← W + S·W,  with M = mean of tanh(y)·yᵀ
func Rotate(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error) {
	options.Steps = cmp.Or(options.Steps, 150)
	options.Rate = cmp.Or(options.Rate, 2)
	descent := rotation{score: tanhScore, momentum: 0.6}
	return descent.run(ctx, z, start, options)
}

// tanhScore is the derivative of log cosh y.
func tanhScore(g, y matrix.Matrix, _ int) { vector.Tanh(g.Data, y.Data) }

// rotation is gradient descent on a cost, keeping W orthogonal.
type rotation struct {
	score    score
	momentum float32
}

// run needs the options' Steps and Rate to be set.
func (r rotation) run(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error) {
	n := start.Rows
	w := start.Clone()
	before := matrix.New(n, n)
	turn := matrix.New(n, n)
	batches := schedule.Batches{Data: z}
	moment := newMoment(n, r.score)
	corrector := orthogonal.NewCorrector(n, n)

	for step := 0; step < options.Steps && ctx.Err() == nil; step++ {
		batch := batches.Next(options.batchSize())
		m := moment.of(batch, w)
		r.accelerate(turn, m, options.rateAt(step))
		copy(before.Data, w.Data)
		matrix.Gemm(w, 1, turn, before, 1)
		corrector.Repair(w)
		options.show(w, step+1, options.Steps)
	}
	return w, ctx.Err()
}

// accelerate sets S ← momentum·S + rate·(Mᵀ − M). S stays antisymmetric, so I + S is nearly a rotation.
func (r rotation) accelerate(turn, m matrix.Matrix, rate float32) {
	n := turn.Rows
	for i := range n {
		row := turn.Row(i)
		for j, below := range m.Row(i)[:i] {
			above := m.Data[j*n+i]
			row[j] = r.momentum*row[j] + rate*(above-below)
			turn.Data[j*n+i] = -row[j]
		}
	}
}
