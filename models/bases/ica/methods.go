package ica

import (
	"context"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// batchSize is the number of samples in one step of gradient descent.
const batchSize = 2500

// Rotate is mini-batch gradient descent on FastICA's objective, along
// rotations. It seeks heavy tails, and so cannot separate light-tailed sources.
//
//	S ← 0.6·S + 2·(Mᵀ − M),  W ← W + S·W,  with M = mean of tanh(y)·yᵀ
func Rotate(ctx context.Context, z, start matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
	return rotation{score: tanhScore, rate: 2, momentum: 0.6, steps: 150}.run(ctx, z, start, watch)
}

type rotation struct {
	score          score
	rate, momentum float32
	steps          int
}

func (r rotation) run(ctx context.Context, z, start matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
	n := start.Rows
	w, turn, before := start.Clone(), matrix.New(n, n), matrix.New(n, n)
	batches, moment, corrector := schedule.Batches{Data: z}, newMoment(n, r.score), orthogonal.NewCorrector(n, n)
	for step := 0; step < r.steps && ctx.Err() == nil; step++ {
		m, rate := moment.of(batches.Next(batchSize), w), r.rate*schedule.Decay(step, r.steps)
		for i := range n {
			row := turn.Row(i)
			for j, v := range m.Row(i)[:i] {
				row[j] = r.momentum*row[j] + rate*(m.Data[j*n+i]-v)
				turn.Data[j*n+i] = -row[j]
			}
		}
		copy(before.Data, w.Data)
		matrix.Gemm(w, 1, turn, before, 1)
		corrector.Repair(w)
		watch.show(w, step+1, r.steps)
	}
	return w, ctx.Err()
}

// FastICA is Hyvärinen's (1999) symmetric fixed-point iteration, which finds
// heavy and light tails alike. Momentum and a growing sample shorten it.
//
//	w ← mean(tanh(y)·z) − mean(1 − tanh² y)·w for each row, then orthogonalise
func FastICA(ctx context.Context, z, start matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
	const momentum = 0.8
	var sizes []int
	for _, stage := range []struct{ steps, size int }{{30, 4000}, {16, 12500}, {8, 25000}} {
		for range stage.steps {
			sizes = append(sizes, stage.size)
		}
	}
	n := start.Rows
	// Each share sums into its own row, a cache line apart from the next.
	const cacheLine = 32
	w, ahead, squares := start.Clone(), start.Clone(), matrix.New(shares, n+cacheLine).Block(0, 0, shares, n)
	moment := newMoment(n, func(g, y matrix.Matrix, share int) {
		vector.Tanh(g.Data, y.Data)
		for i := range g.Rows {
			vector.MulAdd(squares.Row(share), g.Row(i), g.Row(i))
		}
	})
	batches, corrector, next := schedule.Batches{Data: z}, orthogonal.NewCorrector(n, n), matrix.New(n, n)
	for step := 0; step < len(sizes) && ctx.Err() == nil; step++ {
		batch := batches.Next(sizes[step])
		clear(squares.Data)
		m := moment.of(batch, ahead)
		// As z = Wᵀy, the new rows are (M − diag(mean(1 − tanh² y)))·W.
		for i, mean := range pca.Mean(squares) {
			m.Set(i, i, m.At(i, i)-1+mean*shares/float32(batch.Rows))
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
		watch.show(w, step+1, len(sizes))
	}
	return w, ctx.Err()
}

// Infomax is Bell and Sejnowski's (1995) rule with Amari's natural gradient. It
// maximises the entropy of logistic outputs, and does not keep W orthogonal.
//
//	S ← 0.85·S + 0.2·(I − mean of tanh(y/2)·yᵀ),  W ← W + S·W
func Infomax(ctx context.Context, z, start matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
	const rate, momentum, longest, steps = 0.2, 0.85, 0.8, 300
	n := start.Rows
	w, change, before := start.Clone(), matrix.New(n, n), matrix.New(n, n)
	vector.Scale(w.Data, w.Data, 2)
	batches, moment := schedule.Batches{Data: z}, newMoment(n, func(g, y matrix.Matrix, _ int) {
		vector.Scale(g.Data, y.Data, 0.5)
		vector.Tanh(g.Data, g.Data)
	})
	for step := 0; step < steps && ctx.Err() == nil; step++ {
		m := moment.of(batches.Next(batchSize), w)
		for i := range n {
			m.Row(i)[i]--
		}
		vector.Scale(change.Data, change.Data, momentum)
		vector.AddScaled(change.Data, m.Data, -rate*schedule.Decay(step, steps))
		// Very heavy tails ask for steps that would make I + S singular. The root
		// of |SSᵀ| bounds S's largest singular value.
		matrix.Mul(m, change, change.T())
		size := math.Pow(vector.Dot(m.Data, m.Data), 0.25)
		if size > longest {
			vector.Scale(change.Data, change.Data, float32(longest/size))
		}
		copy(before.Data, w.Data)
		matrix.Gemm(w, 1, change, before, 1)
		watch.show(w, step+1, steps)
	}
	return w, ctx.Err()
}

// FOBI is Cardoso's (1989) fourth-order blind identification: W's rows are the
// eigenvectors of the mean of |z|²·zzᵀ. It takes one step and ignores the
// start, but separates only sources whose kurtoses differ.
func FOBI(ctx context.Context, z, _ matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
	weighted, err := pca.SecondMoment(ctx, z.Rows, z.Cols, func(dst []float32, i int) {
		vector.Scale(dst, z.Row(i), float32(math.Sqrt(vector.Dot(z.Row(i), z.Row(i)))))
	})
	if err != nil {
		return matrix.Matrix{}, err
	}
	_, w, err := pca.Eigen(weighted)
	if err == nil {
		watch.show(w, 1, 1)
	}
	return w, err
}
