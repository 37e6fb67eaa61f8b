package complexcells

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/probe"
	"peel/models/statistics/stats"
)

// tunings holds every cell's responses to gratings.
type tunings []probe.Tuning

// learnedTunings probes the cells as they are now.
func (s snapshot) learnedTunings(j *lesson.Job) (tunings, error) { return s.tune(j, "learned", s.now) }

// untrainedTunings probes the cells as they began.
func (s snapshot) untrainedTunings(j *lesson.Job) (tunings, error) {
	return s.tune(j, "untrained", s.untrained)
}

// tune probes a population, whose name tells it from the snapshot's other one.
func (s snapshot) tune(j *lesson.Job, name string, cells population) (tunings, error) {
	type key string
	return lesson.Derived(j, key(name), func(*lesson.Job) (tunings, error) {
		return s.bank.Tune(cells.Respond), nil
	})
}

// chosen returns the cell that the user picked, or else a typical one.
func (s snapshot) chosen(j *lesson.Job, t tunings) (cell int) {
	picked := tile.Of(j)
	if picked >= 0 {
		return min(picked/s.now.tilesEach(), len(t)-1)
	}
	return t.typical()
}

// typical returns the cell that is nearest to the median in both ripple and selectivity.
func (t tunings) typical() int {
	ripples := t.modulations(2)
	selectivities := t.selectivities()
	ripple := stats.Median(ripples)
	selectivity := stats.Median(selectivities)
	gaps := make([]float64, len(t))
	for i := range gaps {
		gaps[i] = math.Hypot(ripples[i]-ripple, selectivities[i]-selectivity)
	}
	return floats.MinIdx(gaps)
}

// tips describes each cell by its best grating.
func (t tunings) tips() (each []string) {
	for cell, tuning := range t {
		each = append(each, fmt.Sprintf("Cell %d: %s", cell, bases.Stripes(tuning.Best.Degrees, tuning.Best.Frequency)))
	}
	return each
}

// modulations returns each cell's Fk/F0.
func (t tunings) modulations(k int) (each []float64) {
	for _, tuning := range t {
		each = append(each, probe.Modulation(tuning.ByPhase, k))
	}
	return each
}

// swings returns the amplitude of each cell's first two harmonics together, over its mean.
func (t tunings) swings() []float64 {
	each := t.modulations(1)
	for i, second := range t.modulations(2) {
		each[i] = math.Hypot(each[i], second)
	}
	return each
}

func (t tunings) selectivities() (each []float64) {
	for _, tuning := range t {
		each = append(each, tuning.Selectivity())
	}
	return each
}

// cycle returns one cycle of responses over their peak, closed at span degrees.
func cycle(name string, responses []float64, span float64, ink figure.Ink) figure.Series {
	curve := figure.Series{Name: name, X: figure.Linspace(0, span, len(responses)+1), Ink: ink}
	peak := max(slices.Max(responses), 1e-20)
	for i := range curve.X {
		curve.Y = append(curve.Y, responses[i%len(responses)]/peak)
	}
	return curve
}
