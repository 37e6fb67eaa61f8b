package complexcells

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/recorded"
	"peel/models/bases/probe"
	"peel/models/statistics/stats"
)

func drawPopulation(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	before, err := s.untrainedTunings(j)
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
		Caption: "The ideal is at the top left",
		X:       figure.Axis{Label: "Phase ripple, F2/F0", Max: 1.05 * max(1, slices.Max(untrained.X))},
		Y:       figure.Axis{Label: "Orientation selectivity", Max: 1},
		Series:  []figure.Series{untrained, learned, figure.Marker(learned.X[cell], learned.Y[cell])},
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"The median cell's selectivity goes from %.2f to *{%.2f}, and its ripple with phase from %.2f to *{%.2f}. "+
				"By F1/F0, *{%.0f%%} of the cells are simple; in the macaque %.0f%% are.",
			stats.Median(untrained.Y), stats.Median(learned.Y), stats.Median(untrained.X), stats.Median(learned.X),
			100*after.simpleShare(), 100*recordedSimpleShare(),
		),
		Figures: figure.Row(scatter.Weighted(1.15), meanTuningPlot(before, after), classPlot(after)),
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
		Tips: t.tips(),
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

// simpleShare returns the share of the cells whose F1/F0 is above 1.
func (t tunings) simpleShare() float64 {
	simple := floats.Count(func(ratio float64) bool { return ratio > 1 }, t.modulations(1))
	return float64(simple) / float64(len(t))
}

func recordedSimpleShare() float64 {
	simple := recorded.Classes.Where("class", "simple").Number("cells")
	return simple / floats.Sum(recorded.Classes.Numbers("cells"))
}

// classPlot sorts the cells as physiologists do, beside the recorded split.
func classPlot(learned tunings) *figure.Figure {
	bars := func(name string, simple, offset float64) figure.Series {
		return figure.Series{
			Name: name,
			X:    []float64{offset, 1 + offset},
			Y:    []float64{100 * simple, 100 * (1 - simple)},
			Mark: figure.Bars,
			Size: 0.4,
		}
	}
	model := bars("learned", learned.simpleShare(), -0.2)
	model.Ink = figure.Blue
	measured := bars("V1", recordedSimpleShare(), 0.2)
	measured.Source = recorded.Classes.Source
	return &figure.Figure{
		ID:      "classes",
		Title:   "Classes",
		Caption: "Simple if F1/F0 > 1",
		X:       figure.Categories("Class", "simple", "complex"),
		Y:       figure.Axis{Label: "Cells", Unit: "%", Max: 100},
		Series:  []figure.Series{model, measured},
	}
}
