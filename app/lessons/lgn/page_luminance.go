package lgn

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawLuminance(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	flicker := flickerOf(j)
	var names []string
	var flickers []circuit.Flicker
	for _, flicker.Luminance = range []float64{6, 19, 60} {
		names = append(names, fmt.Sprintf("%g cd/m²", flicker.Luminance))
		flickers = append(flickers, flicker)
	}
	plots, dim, bright, err := family(j, cell, "luminance", names, flickers)
	verdict := "Not"
	if bright.Gain < 2*dim.Gain {
		verdict = "Nearly,"
	}
	return lesson.Scene{
		Figures: plots,
		Answer: fmt.Sprintf(
			"%s at %.3g Hz: ten times the light gives *{%.2f times} the response, %s. "+
				"Weber's law would give 1, and a fixed gain 10.",
			verdict, flicker.Frequency, bright.Gain/dim.Gain, timing(dim, bright),
		),
	}, err
}
