package lgn

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawSteps(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	s := runSteps(j, cell)
	seconds := figure.Linspace(0, float64(len(s.luminance)-1)/circuit.LGNRate, len(s.luminance))
	// Twelve points a cycle draw a smooth line.
	skip := int(max(min(circuit.LGNRate/(12*frequency.Of(j)), 8), 1))
	trace := func(y []float64, ink figure.Ink) figure.Series {
		line := figure.Series{Ink: ink, Size: 0.8}
		for i := 0; i < len(y); i += skip {
			line.X, line.Y = append(line.X, seconds[i]), append(line.Y, y[i])
		}
		return line
	}
	plot := func(id, title string, y figure.Axis, series ...figure.Series) *figure.Figure {
		const first, second = stage / circuit.LGNRate, 2 * stage / circuit.LGNRate
		return &figure.Figure{
			ID:     id,
			Title:  title,
			X:      figure.Axis{Label: "Time", Unit: "s", Max: first + second},
			Y:      y,
			Series: series,
			Spans:  []figure.Span{{Lo: first, Hi: first}, {Lo: second, Hi: second}},
		}
	}
	// The axis widens only for a response that has escaped control.
	reach := max(0.25, 1.05*slices.Max(s.Response))
	stimulus := plot(
		"stimulus",
		"A flickering spot",
		figure.Axis{Label: "Light", Unit: "cd/m²", Max: 100, Ticks: figure.TicksAt("%g", 0, 50, 100)},
		trace(s.luminance, figure.Plain),
	)
	conductances := plot(
		"conductances",
		"Conductances",
		figure.Axis{Label: "g", Log: true, Min: 0.8, Max: 100, Ticks: figure.TicksAt("%g", 1, 10, 100)},
		trace(s.LuminanceConductance, figure.Orange),
		trace(s.ContrastConductance, figure.Green),
	)
	conductances.Labels = []figure.Label{
		{X: 0.1, Y: s.LuminanceConductance[0], Text: "luminance", Ink: figure.Orange, Lift: 0.7, Left: true},
		{X: 0.1, Y: 1.7, Text: "contrast", Ink: figure.Green, Lift: 0.7, Left: true},
	}
	response := plot(
		"response",
		"The cell's response",
		figure.Axis{Label: "Response", Unit: "model units", Min: -reach, Max: reach},
		trace(s.Response, figure.Blue),
	)
	lead := "It turns its gain down"
	switch {
	case stepSize.Of(j) < 1.05:
		lead = "Steps this small need no adapting"
	case !cell.LuminanceControl && !cell.ContrastControl:
		lead = "Without gain control it cannot"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: %.2g times the light gives *{%.2f times} the steady response, "+
				"and then %.2[2]g times the contrast gives *{%.2[4]f times}.",
			lead, stepSize.Of(j), s.luminanceStep, s.contrastStep,
		),
		Figures: figure.Row(figure.Column(stimulus, conductances), response.Weighted(1.4)),
	}, nil
}
