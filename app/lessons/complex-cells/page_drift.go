package complexcells

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/probe"
	"peel/models/numeric/matrix"
	"peel/models/signal/grating"
	"peel/models/statistics/stats"
)

func drawDrift(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	const cyclesPerSecond = 0.4
	all, err := s.learnedTunings(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	before, err := s.untrainedTunings(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	cell := s.chosen(j, all)
	tuning := all[cell]
	pictures, filters, err := s.now.parts(cell, tuning, s.white)
	if err != nil {
		return lesson.Scene{}, err
	}
	strongest, simple := strongestPart(tuning, filters)
	parts := figure.TileGrid("parts", fmt.Sprintf("The parts of cell %d", cell), pictures, side)
	parts.Tiles.Outlined = []int{strongest}
	parts.Caption = "Outlined: the simple cell"

	phase := int(j.Time()*cyclesPerSecond*probe.Phases) % probe.Phases
	stimulus := gratingPicture(tuning.Best, phase)
	plot := phasePlot(cell, tuning.ByPhase, simple, phase)
	return lesson.Scene{
		Answer:   driftAnswer(before, all, s.now),
		Equation: principle.Of(j).equation,
		Figures:  figure.Row(figure.Column(stimulus, parts), plot.Weighted(2.2)),
	}, bases.AddTips(j, parts)
}

// strongestPart finds the filter that, as a simple cell, answers the drifting grating most.
func strongestPart(tuning probe.Tuning, filters matrix.Matrix) (row int, responses []float64) {
	for i := range filters.Rows {
		candidate := probe.Simple(tuning.Drift, filters.Row(i))
		if i == 0 || slices.Max(candidate) > slices.Max(responses) {
			row = i
			responses = candidate
		}
	}
	return row, responses
}

// gratingPicture shows a grating at one of probe.Phases, enlarged so that it drifts smoothly.
func gratingPicture(best grating.Grating, phase int) *figure.Figure {
	const zoom = 6
	enlarged := grating.Grating{Degrees: best.Degrees, Frequency: best.Frequency / zoom}
	radians := 2 * math.Pi * float64(phase) / probe.Phases
	pixels := grating.Centred(zoom*side).Image(enlarged, radians)
	picture := figure.Picture("grating", "Its best grating", pixels, -1, 1)
	picture.Caption = bases.Stripes(best.Degrees, best.Frequency)
	return picture
}

// phasePlot compares a cell's responses with those of its simple cell, and marks the present phase.
func phasePlot(cell int, responses, simple []float64, phase int) *figure.Figure {
	wholeName := fmt.Sprintf("cell %d, F2/F0 = %.2f", cell, probe.Modulation(responses, 2))
	whole := cycle(wholeName, responses, 360, figure.Blue)
	partName := fmt.Sprintf("simple cell, F1/F0 = %.2f", probe.Modulation(simple, 1))
	part := cycle(partName, simple, 360, figure.Orange)
	lowest := min(slices.Min(whole.Y), 0)
	return &figure.Figure{
		ID:    "phase",
		Title: "Response as the grating drifts",
		X: figure.Axis{
			Label: "Phase",
			Unit:  "degrees",
			Max:   360,
			Ticks: figure.TicksAt("%g", 0, 90, 180, 270, 360),
		},
		Y: figure.Axis{Label: "Response", Unit: "× peak", Min: lowest - 0.03, Max: 1.05},
		Series: []figure.Series{
			whole,
			part,
			figure.Marker(whole.X[phase], whole.Y[phase]),
			figure.Marker(part.X[phase], part.Y[phase]),
		},
	}
}

func driftAnswer(before, after tunings, cells population) string {
	const (
		// tuned is the median selectivity above which cells count as tuned to orientation.
		tuned = 0.25
		// steady is the median swing under which they count as ignoring phase.
		steady = 0.15
	)
	now := stats.Median(after.swings())
	swing := fmt.Sprintf(
		"the median cell swings *{%.0f%%} about its mean, against %.0f%% before learning",
		100*now, 100*stats.Median(before.swings()),
	)
	_, slow := cells.(slowCells)
	switch {
	case stats.Median(after.selectivities()) < tuned:
		return "Here " + swing + ". But it hardly prefers any orientation, so it is no complex cell."
	case slow && now < steady:
		return "Yes: " + swing + ". The movement teaches this, not the scene: moving noise does too."
	case slow:
		return "Not here: " + swing + "."
	}
	return "Partly: " + swing + ". Any pool of squares blurs phase; what the scene mainly teaches is the tuning."
}
