package v1

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawMasking(j *lesson.Job, cell circuit.V1) (lesson.Scene, error) {
	masked := withMask(cell, maskContrast.Of(j))
	plot := contrastPlot("masking", "The circuit", responseAxis,
		responseCurve("grating alone", cell, figure.Blue), responseCurve(
			fmt.Sprintf("with a mask of %.2g", masked.Mask), masked, figure.Orange,
		),
		marker(cell), marker(masked))
	left := 100 * masked.Simulated().Amplitude / cell.Simulated().Amplitude
	answer := fmt.Sprintf(
		"In part: a mask of contrast %.2g adds to the pool, "+
			"and leaves *{%.0f%%} of the response to a grating of contrast %.2g.",
		masked.Mask,
		left,
		cell.Contrast,
	)
	if left > 99 {
		answer = fmt.Sprintf(
			"Not one as faint as this, which leaves *{%.0f%%} of the response. Raise the mask's contrast.", left,
		)
	}
	return maskingCell.scene(j, answer, live(j, "masking-", masked, figure.Orange), plot)
}
