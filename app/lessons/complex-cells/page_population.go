package complexcells

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/probe"
	"peel/models/statistics/stats"
)

func drawPopulation(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	before, err := s.tune(j, "untrained", s.untrained)
	if err != nil {
		return lesson.Scene{}, err
	}
	after, err := s.learnedTunings(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	untrained := before.dots("untrained", figure.Orange)
	learned := after.dots("learned", figure.Blue)
	cell := s.chosen(j, after)
	scatter := &figure.Figure{
		ID:      "population",
		Title:   "Every cell",
		Caption: "An ideal complex cell is at the top left",
		X:       figure.Axis{Label: "Phase ripple, F2/F0", Max: max(1.05, slices.Max(untrained.X))},
		Y:       figure.Axis{Label: "Orientation selectivity", Max: 1},
		Series:  []figure.Series{untrained, learned, figure.Marker(learned.X[cell], learned.Y[cell])},
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"The median cell's selectivity goes from %.2f to *{%.2f}, and its ripple with phase from %.2f to *{%.2f}.",
			stats.Median(untrained.Y), stats.Median(learned.Y), stats.Median(untrained.X), stats.Median(learned.X),
		),
		Figures: figure.Row(scatter, meanTuningPlot(before, after)),
	}, nil
}

// dots places each cell by its ripple and its selectivity.
func (t tunings) dots(name string, ink figure.Ink) figure.Series {
	return figure.Series{
		Name: name,
		X:    t.modulations(2),
		Y:    t.selectivities(),
		Mark: figure.Dots,
		Ink:  ink,
	}
}

func meanTuningPlot(before, after tunings) *figure.Figure {
	untrained := before.meanCurve("untrained", figure.Orange)
	learned := after.meanCurve("learned", figure.Blue)
	lowest := min(slices.Min(untrained.Y), slices.Min(learned.Y), 0)
	return &figure.Figure{
		ID:      "mean_tuning",
		Title:   "Average tuning",
		Caption: "At each cell's best frequency",
		Series:  []figure.Series{untrained, learned},
		X: figure.Axis{
			Label: "From best orientation",
			Unit:  "degrees",
			Min:   -90,
			Max:   90,
			Ticks: figure.TicksAt("%g", -90, -45, 0, 45, 90),
		},
		Y: figure.Axis{Label: "Mean response", Unit: "× peak", Min: math.Floor(2*lowest) / 2, Max: 1.05},
	}
}

// meanCurve averages the orientation tuning curves, each turned and scaled to peak at 1 in the middle.
func (t tunings) meanCurve(name string, ink figure.Ink) figure.Series {
	const n = probe.Orientations
	mean := make([]float64, n+1)
	for _, tuning := range t {
		responses := tuning.ByOrientation
		best := floats.MaxIdx(responses)
		peak := max(responses[best], 1e-20)
		for i := range mean {
			turned := (best + i + n/2) % n
			mean[i] += responses[turned] / peak / float64(len(t))
		}
	}
	return figure.Series{Name: name, X: figure.Linspace(-90, 90, n+1), Y: mean, Ink: ink}
}
