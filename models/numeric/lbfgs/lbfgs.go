// Package lbfgs minimises a function of very many float32 variables by
// limited-memory BFGS (Nocedal 1980). Results do not depend on the number of cores.
//
// gonum's optimiser works in float64 on one core. For an image of 256² pixels its
// own arithmetic takes 1.4 ms a step, which is as long as a texture's gradient.
package lbfgs

import (
	"iter"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Objective returns a function's value at x, and sets its gradient there.
type Objective func(gradient, x []float32) float64

// Options limits a descent.
type Options struct {
	// Pairs is how many past steps, with their changes of gradient, stand in for the curvature.
	Pairs int
	// Evaluations is the most calls of the objective.
	Evaluations int
	// FirstStep is the length of the first step tried.
	FirstStep float64
}

// Step is a point that the descent has accepted. It was the last one evaluated.
type Step struct {
	Value       float64
	Evaluations int
}

// Descend moves x downhill, and yields the start and then each step. It ends when
// the evaluations are used up, or when no step lowers the value any more.
func Descend(f Objective, x []float32, options Options) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		d := newDescent(f, x, options)
		d.value = d.evaluate(d.gradient, x)
		for yield(Step{d.value, d.evaluations}) && d.search() {
		}
	}
}

type descent struct {
	Options
	f           Objective
	evaluations int

	x         []float32
	value     float64
	gradient  []float32
	direction []float32
	// trial is a point along the direction.
	trial         []float32
	trialGradient []float32
	past          *history
}

func newDescent(f Objective, x []float32, options Options) *descent {
	work := matrix.New(4, len(x))
	return &descent{
		Options:       options,
		f:             f,
		x:             x,
		gradient:      work.Row(0),
		direction:     work.Row(1),
		trial:         work.Row(2),
		trialGradient: work.Row(3),
		past:          newHistory(options.Pairs, len(x)),
	}
}

func (d *descent) evaluate(gradient, x []float32) float64 {
	d.evaluations++
	return d.f(gradient, x)
}

// search takes one step, shortened until it gains enough (Armijo's rule), and reports whether it could.
func (d *descent) search() bool {
	const (
		leastGain = 1e-4
		mostTries = 12
	)
	d.past.direction(d.direction, d.gradient, d.FirstStep)
	slope := vector.Dot(d.direction, d.gradient)
	length := 1.0
	for try := 0; try < mostTries && slope < 0 && d.evaluations < d.Evaluations; try++ {
		copy(d.trial, d.x)
		vector.AddScaled(d.trial, d.direction, float32(length))
		value := d.evaluate(d.trialGradient, d.trial)
		if value <= d.value+leastGain*length*slope {
			d.past.add(d.trial, d.x, d.trialGradient, d.gradient)
			copy(d.x, d.trial)
			d.gradient, d.trialGradient = d.trialGradient, d.gradient
			d.value = value
			return true
		}
		// The lowest point of the parabola through what is known, as a share of this length.
		share := -slope * length / (2 * (value - d.value - slope*length))
		if math.IsNaN(share) {
			share = 0
		}
		length *= min(max(share, 0.1), 0.5)
	}
	return false
}

// grain is how many variables one core takes at a time.
const grain = 1 << 12

// eachPiece shares n variables among the cores, and returns the totals of the sums that work keeps.
func eachPiece(n, sums int, work func(lo, hi int, sums []float64)) []float64 {
	pieces := (n + grain - 1) / grain
	all := make([]float64, pieces*sums)
	parallel.Ranges(n, grain, func(lo, hi int) { work(lo, hi, all[lo/grain*sums:][:sums]) })
	for i, sum := range all[sums:] {
		all[i%sums] += sum
	}
	return all[:sums]
}
