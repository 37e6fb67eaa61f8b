package complexcells

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/probe"
)

// tunings holds every cell's responses to gratings.
type tunings []probe.Tuning

// learnedTunings probes the cells as they are now.
func (s snapshot) learnedTunings(j *lesson.Job) (tunings, error) { return s.tune(j, "learned", s.now) }

// tune probes a population, whose name tells it from the snapshot's other one.
func (s snapshot) tune(j *lesson.Job, name string, cells population) (tunings, error) {
	type key string
	return lesson.Derived(j, key(name), func(*lesson.Job) (tunings, error) {
		return s.bank.Tune(cells.Respond), nil
	})
}

// chosen returns the cell that the user picked, or else the one that cares most
// for orientation and least for phase.
func (s snapshot) chosen(j *lesson.Job, t tunings) (cell int) {
	picked := tile.Of(j)
	if picked >= 0 {
		return min(picked/s.now.tilesEach(), len(t)-1)
	}
	merits := t.selectivities()
	floats.Sub(merits, t.modulations(2))
	return floats.MaxIdx(merits)
}

// modulations returns each cell's Fk/F0.
func (t tunings) modulations(k int) (each []float64) {
	for _, tuning := range t {
		each = append(each, probe.Modulation(tuning.ByPhase, k))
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
