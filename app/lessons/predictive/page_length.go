package predictive

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/predictive"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

func drawLength(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	tuning, err := s.tuning(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	if s.finished && !unrelated.Of(j) {
		tuning.scrambled, err = scrambledTuning(j)
		if err != nil {
			return lesson.Scene{}, err
		}
	}
	length := barLength.Of(j)
	feedback := withFeedback.Of(j)
	bar := predictive.Bar(length)
	state := s.Settle(bar, feedback)
	strips := figure.Column(
		stripPicture("bar", "The bar, after whitening", bar),
		stripPicture("prediction", "What level 2 predicts", s.Strips(state.Prediction)),
		stripPicture("error", "The error that is left", s.Strips(state.Error)),
	)
	plot := tuningPlot(tuning, length, feedback)
	return lesson.Scene{
		Answer:  lengthAnswer(tuning, feedback),
		Figures: figure.Row(strips, plot.Weighted(1.5)),
	}, nil
}

// stripPicture shows one strip, with the centre module outlined.
func stripPicture(id, title string, strip matrix.Matrix) *figure.Figure {
	const limit = 3.5
	pixels := plane.Plane{W: predictive.Width, H: predictive.Side, Pix: strip.Data}
	picture := figure.Picture(id, title, pixels, -limit, limit)
	centre := figure.Outline(predictive.Side, 0, predictive.Side, predictive.Side)
	picture.Series = []figure.Series{centre}
	return picture
}

// tuningPlot shows both curves, and marks the chosen bar on one.
func tuningPlot(t lengthTuning, length int, feedback bool) *figure.Figure {
	marked := t.without
	if feedback {
		marked = t.with
	}
	lengths := figure.Linspace(predictive.ShortestBar, predictive.LongestBar, len(t.with))
	peak := max(slices.Max(t.with), slices.Max(t.without))
	plot := &figure.Figure{
		ID:       "length_tuning",
		Title:    "Error in the centre module",
		Pointers: barLength.PickX(),
		X:        figure.Axis{Label: "Bar length", Unit: "pixels", Max: predictive.LongestBar + 1},
		Y:        figure.Axis{Label: "Error |r − Q q|", Max: max(9, 1.05*peak)},
		Series: []figure.Series{
			{Name: "with feedback", X: lengths, Y: t.with, Ink: figure.Blue},
			{Name: "without", X: lengths, Y: t.without, Mark: figure.Dashed, Ink: figure.Orange},
			figure.Marker(float64(length), marked[length-predictive.ShortestBar]),
		},
		Spans: []figure.Span{{Name: "within the module", Hi: predictive.Side}},
	}
	if t.scrambled != nil {
		control := figure.Series{Name: "random phases", X: lengths, Y: t.scrambled, Size: 0.7}
		plot.Series = append(plot.Series, control.Styled(figure.Line, figure.Green))
		plot.Y = plot.Y.Holding(t.scrambled)
	}
	return plot
}

func lengthAnswer(t lengthTuning, feedback bool) string {
	with := predictive.EndStopping(t.with)
	without := predictive.EndStopping(t.without)
	switch {
	case !feedback:
		return fmt.Sprintf(
			"Without feedback nothing is predicted, "+
				"and the longest bar's error is *{%.0f%%} below the peak, against %.0f%% with it.",
			100*without, 100*with,
		)
	case with < without+0.2:
		return fmt.Sprintf(
			"Here feedback gives little or no end-stopping: "+
				"the longest bar's error is *{%.0f%%} below the peak, and %.0f%% without it. "+
				"It takes scenes that continue along these horizontal bars.",
			100*with, 100*without,
		)
	}
	answer := fmt.Sprintf(
		"A long bar is predictable: the error peaks at %d pixels, then falls by *{%.0f%%}, or %.0f%% without feedback.",
		t.peakLength(), 100*with, 100*without,
	)
	if t.scrambled == nil {
		return answer
	}
	scrambled := predictive.EndStopping(t.scrambled)
	credit := "Contours teach part of this: with random phases it falls by only"
	if with < scrambled+0.15 {
		credit = "The spectrum alone teaches about as much: with random phases it falls by"
	}
	return fmt.Sprintf("%s %s %.0f%%.", answer, credit, 100*scrambled)
}
