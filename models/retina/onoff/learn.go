package onoff

import (
	"cmp"
	"context"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/schedule"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
)

// The default lengths of a full run, and of one that fits only the nonlinearities.
// J is nearly flat after 100 steps, long before the filters have found their places.
const (
	LearnSteps = 2000
	RefitSteps = 100
)

// Options sets how a population learns. A field left at zero takes its default.
type Options struct {
	// Steps is the number of batches. The default is LearnSteps for Learn, and
	// RefitSteps for Refit.
	Steps int
	// BatchSize is the number of patches in each. The default is 128.
	BatchSize int
	// FilterRate is Adam's rate for the filters, which Refit ignores. The default is 0.04.
	FilterRate float64
	// RampRate is its rate for the nonlinearities. The default is 0.03 for Learn,
	// and 0.15 for Refit, whose ramps have no moving filters to wait for.
	RampRate float64
	// Watch, if set, is called after each step with the cells, which will go on
	// changing, and their bits on that batch.
	Watch func(step int, cells Population, bits float64)
}

func (o Options) withDefaults(steps int) Options {
	o.Steps = cmp.Or(o.Steps, steps)
	o.BatchSize = cmp.Or(o.BatchSize, 128)
	o.FilterRate = cmp.Or(o.FilterRate, 0.04)
	o.RampRate = cmp.Or(o.RampRate, 0.03)
	return o
}

// fade scales the rates at a step. They hold for a while, then fall linearly to zero.
func (o Options) fade(step int) float64 {
	const steadyShare = 0.3
	shareLeft := 1 - float64(step-1)/float64(o.Steps)
	return min(1, shareLeft/(1-steadyShare))
}

// Learn improves filters and nonlinearities together.
func (m Model) Learn(ctx context.Context, start Population, options Options) (Population, error) {
	return m.ascend(ctx, start, options.withDefaults(LearnSteps))
}

// Refit improves the nonlinearities alone.
func (m Model) Refit(ctx context.Context, start Population, options Options) (Population, error) {
	options.RampRate = cmp.Or(options.RampRate, 0.15)
	options = options.withDefaults(RefitSteps)
	options.FilterRate = 0
	return m.ascend(ctx, start, options)
}

// ascend climbs the gradient of J, a batch at a time.
func (m Model) ascend(ctx context.Context, start Population, options Options) (Population, error) {
	p := start.Clone()
	cells := p.V.Rows
	batches := schedule.Batches{Data: m.Train}
	objective := newObjective(m, cells, min(options.BatchSize, m.Train.Rows), true)
	gradient := start.Clone()
	coloured := matrix.New(cells, p.V.Cols)
	filters := newAdam(cells, p.V.Cols)
	centres := newAdam(cells, 1)
	widths := newAdam(cells, 1)

	for step := 1; step <= options.Steps; step++ {
		x := batches.Next(options.BatchSize)
		nats := objective.value(ctx, p, x)
		if err := ctx.Err(); err != nil {
			return p, err
		}
		objective.gradient(gradient, p, x)
		fade := options.fade(step)
		if options.FilterRate > 0 {
			// T⁻¹ slows the faint, fine components, whose gradients are mostly noise.
			matrix.Mul(coloured, gradient.V, m.colour)
			filters.ascend(p.V.Data, coloured.Data, step, fade*options.FilterRate)
			patches.Normalize(p.V)
		}
		centres.ascend(p.Centres, gradient.Centres, step, fade*options.RampRate)
		widths.ascend(p.Widths, gradient.Widths, step, fade*options.RampRate)
		vector.Clamp(p.Widths, p.Widths, leastWidth, mostWidth)
		if options.Watch != nil {
			options.Watch(step, p, nats/math.Ln2)
		}
	}
	return p, nil
}
