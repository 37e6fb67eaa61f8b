package lgn

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawContrast(j *lesson.Job, cell circuit.LGN) (lesson.Scene, error) {
	flicker := flickerOf(j)
	var names []string
	var flickers []circuit.Flicker
	for _, flicker.Contrast = range []float64{0.03, 0.25, 1} {
		names = append(names, fmt.Sprintf("c = %g", flicker.Contrast))
		flickers = append(flickers, flicker)
	}
	plots, faint, strong, err := family(j, cell, "contrast", names, flickers)
	return lesson.Scene{
		Figures: plots,
		Answer: fmt.Sprintf(
			"At %.3g Hz, full contrast has *{%.2f times} the gain of contrast 0.03, and is answered %s.",
			flicker.Frequency, strong.Gain/faint.Gain, timing(faint, strong),
		),
	}, err
}
