// Package match scales a model to measurements: a gain, and a few numbers that
// the theory leaves open, by least squares.
package match

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Range is where an open number is sought. With Lo equal to Hi it is known.
type Range struct {
	Lo float64
	Hi float64
}

// Result is the best match.
type Result struct {
	Gain float64
	// Open has a number for each Range.
	Open []float64
	// Explained is 1 − Σ(y − gain·model)² / Σ(y − mean)². Below 0, the mean does better.
	Explained float64
	// AtLimit is true if a number ended on the edge of its range.
	AtLimit bool
}

// Gain returns the gain, never negative, that brings a prediction closest to the measurements.
func Gain(measured, predicted []float64) (r Result) {
	power := floats.Dot(predicted, predicted)
	if power > 0 {
		r.Gain = max(floats.Dot(measured, predicted)/power, 0)
	}
	mean := floats.Sum(measured) / float64(len(measured))
	var missed, total float64
	for i, y := range measured {
		miss := y - r.Gain*predicted[i]
		missed += miss * miss
		total += (y - mean) * (y - mean)
	}
	if total > 0 {
		r.Explained = 1 - missed/total
	}
	return r
}

// Search matches the gain and the open numbers. It tries a grid, since a match can
// have several optima, and then finer grids around the best point. A number that
// makes no difference stays in the middle of its range.
func Search(measured []float64, predict func(open []float64) []float64, ranges ...Range) Result {
	const (
		firstReach = 8 // grid points on each side of the middle
		laterReach = 2
		rounds     = 8
		rounding   = 1e-9
	)
	middle := make([]float64, len(ranges))
	steps := make([]float64, len(ranges))
	for i, r := range ranges {
		middle[i] = (r.Lo + r.Hi) / 2
		steps[i] = (r.Hi - r.Lo) / (2 * firstReach)
	}
	best := Gain(measured, predict(middle))
	best.Open = middle
	reach := firstReach
	for range rounds {
		for _, open := range grid(best.Open, steps, reach, ranges) {
			tried := Gain(measured, predict(open))
			if tried.Explained > best.Explained+rounding {
				best = tried
				best.Open = open
			}
		}
		reach = laterReach
		floats.Scale(0.5, steps)
	}
	for i, r := range ranges {
		margin := min(best.Open[i]-r.Lo, r.Hi-best.Open[i])
		best.AtLimit = best.AtLimit || margin < (r.Hi-r.Lo)/1000
	}
	return best
}

// grid returns the points within reach steps of the middle that lie in the ranges.
func grid(middle, steps []float64, reach int, ranges []Range) [][]float64 {
	points := [][]float64{nil}
	for i, r := range ranges {
		var values []float64
		for k := -reach; k <= reach; k++ {
			values = append(values, min(max(middle[i]+float64(k)*steps[i], r.Lo), r.Hi))
		}
		var longer [][]float64
		for _, value := range slices.Compact(values) {
			for _, point := range points {
				longer = append(longer, append(slices.Clip(point), value))
			}
		}
		points = longer
	}
	return points
}
