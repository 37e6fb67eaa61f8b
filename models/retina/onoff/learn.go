package onoff

import (
	"context"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// The lengths of a full run, and of one that fits only the nonlinearities. J is
// nearly flat after 100 steps, long before the filters have found their places.
const (
	LearnSteps = 2000
	RefitSteps = 600
)

const (
	batchSize            = 128
	filterRate, rampRate = 0.04, 0.03
	// The rates hold for this share of a run, then fall linearly to zero.
	steadyShare = 0.3
)

// Learn improves filters and nonlinearities together. After each step it calls
// watch with the cells, which it will go on to change, and their bits on that batch.
func (m Model) Learn(
	ctx context.Context, start Population, watch func(step int, p Population, bits float64),
) (Population, error) {
	return m.ascend(ctx, start, LearnSteps, filterRate, watch)
}

// Refit improves the nonlinearities alone.
func (m Model) Refit(ctx context.Context, start Population) (Population, error) {
	return m.ascend(ctx, start, RefitSteps, 0, func(int, Population, float64) {})
}

func (m Model) ascend(
	ctx context.Context, start Population, steps int, filterRate float64, watch func(int, Population, float64),
) (Population, error) {
	p, gradient, cells := start.Clone(), start.Clone(), start.V.Rows
	batches := schedule.Batches{Data: m.Train}
	o := newObjective(m, cells, min(batchSize, m.Train.Rows), true)
	coloured := matrix.New(cells, p.V.Cols)
	filters, centres, widths := newAdam(cells, p.V.Cols), newAdam(cells, 1), newAdam(cells, 1)
	for step := 1; step <= steps; step++ {
		x := batches.Next(batchSize)
		nats := o.value(ctx, p, x)
		if err := ctx.Err(); err != nil {
			return p, err
		}
		o.gradient(gradient, p, x)
		fade := min(1, (1-float64(step-1)/float64(steps))/(1-steadyShare))
		if filterRate > 0 {
			// T⁻¹ slows the faint, fine components, whose gradients are mostly noise.
			matrix.Mul(coloured, gradient.V, m.colour)
			filters.ascend(p.V.Data, coloured.Data, step, fade*filterRate)
			patches.Normalize(p.V)
		}
		centres.ascend(p.Centres, gradient.Centres, step, fade*rampRate)
		widths.ascend(p.Widths, gradient.Widths, step, fade*rampRate)
		vector.Clamp(p.Widths, p.Widths, leastWidth, mostWidth)
		watch(step, p, nats/math.Ln2)
	}
	return p, nil
}

// adam is Adam (Kingma & Ba 2015) with one second moment for each cell, so that a
// filter's step keeps the direction of its gradient.
type adam struct {
	momentum matrix.Matrix
	squares  []float64
}

func newAdam(cells, size int) adam {
	return adam{matrix.New(cells, size), make([]float64, cells)}
}

func (a adam) ascend(values, gradient []float32, step int, rate float64) {
	const memory, squareMemory, tiny = 0.9, 0.99, 1e-8
	vector.Scale(a.momentum.Data, a.momentum.Data, memory)
	vector.AddScaled(a.momentum.Data, gradient, 1-memory)
	rate *= math.Sqrt(1-math.Pow(squareMemory, float64(step))) / (1 - math.Pow(memory, float64(step)))
	size := a.momentum.Cols
	for cell := range a.squares {
		g := gradient[cell*size:][:size]
		a.squares[cell] += (1 - squareMemory) * (vector.Dot(g, g)/float64(size) - a.squares[cell])
		vector.AddScaled(
			values[cell*size:][:size], a.momentum.Row(cell), float32(rate/(math.Sqrt(a.squares[cell])+tiny)),
		)
	}
}
