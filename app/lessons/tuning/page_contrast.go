package tuning

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
	"peel/models/signal/grating"
)

func drawContrast(r rig) (lesson.Scene, error) {
	angles := []float64{0, 20, 30, gratingOrientation.Of(r)}
	var gratings []grating.Grating
	for _, degrees := range angles {
		gratings = append(gratings, byOrientation.set(fullField, degrees))
	}
	responses := r.alone(gratings...)
	family := familyOf("%g°", angles[:3], angles[3], func(degrees float64) figure.Series {
		return byContrast(responses[slices.Index(angles, degrees)], 0)
	})
	best, half := responses[0], halfSaturation(responses[0])
	answer := fmt.Sprintf("No: it is half-way up at contrast *{%.2f} and then levels off. "+
		"A grating turned 30° reaches *{%.0f%%} of that level.",
		half, 100*responses[2](1, 0)/best(1, 0))
	growth := best(1, 0) / best(0.5, 0)
	if growth > 1.5 {
		answer = fmt.Sprintf(
			"Yes: doubling the contrast from 0.5 to 1 still multiplies the response by *{%.1f}.", growth,
		)
	} else if half < gratingContrast.Min {
		answer = fmt.Sprintf(
			"No: σ is so small that contrast %g already gives *{%s} of the full response. Raise the input noise.",
			gratingContrast.Min,
			wording.Percent(best(gratingContrast.Min, 0)/best(1, 0)),
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			r.stimulus(gratings[3], fullField, 0),
			r.plot(
				"contrast",
				"Contrast response at three orientations",
				gratingContrast,
				responses[3](gratingContrast.Of(r), 0),
				family,
			)),
	}, nil
}
