package tuning

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
)

func drawSurroundFrequency(r rig) (lesson.Scene, error) {
	c, err := r.sweep(r.surround(0), byFrequency)
	if err != nil {
		return lesson.Scene{}, err
	}
	shown, contrast := byFrequency.set(r.surround(0), surroundFrequency.Of(r)), surroundContrast.Of(r)
	kept := make([]float64, len(c.x))
	for i, response := range c.responses {
		kept[i] = r.kept(response, contrast)
	}
	plot := r.plot("surround_frequency", "Suppression by a parallel surround", surroundFrequency,
		r.kept(r.with(centre, shown)[0], contrast), []figure.Series{
			{Name: "with the surround", X: c.x, Y: kept, Ink: figure.Red, Size: 1.3},
		})
	plot.Y = figure.Axis{Label: "Response", Unit: "× centre alone", Max: max(plot.Y.Max, 1.15)}
	plot.Spans = []figure.Span{{Name: "centre alone", Lo: 1, Hi: 1, Horizontal: true, Ink: figure.Plain}}
	least := floats.MinIdx(kept)
	answer := fmt.Sprintf(
		"*{%.3f cycles/pixel}, which leaves *{%.0f%%} of the response. The neuron itself prefers %g.",
		c.x[least],
		100*kept[least],
		fullField.Frequency,
	)
	if kept[least] > 0.9 {
		answer = fmt.Sprintf(
			"None does much: every frequency leaves at least *{%.0f%%} of the response.", 100*kept[least],
		)
	} else if least == 0 {
		answer = fmt.Sprintf(
			"The coarsest tried, which leaves *{%s} of the response. That is no tuned trough: "+
				"the surround's inner edge adds frequencies of its own.",
			wording.Percent(kept[least]),
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(r.stimulus(centre, shown, contrast), plot)}, nil
}
