package v1

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func drawSaturation(j *lesson.Job, cell circuit.V1) (lesson.Scene, error) {
	// With g held at rest, the response stays on the parabola that it starts along.
	const faint = 1e-3
	curvature := at(cell, faint).Predicted().Amplitude / (faint * faint * bestResponse(cell))
	unchecked := figure.Curve("g held at 1", contrastSteps, func(c float64) float64 {
		return curvature * c * c
	}).Styled(figure.Dashed, figure.Muted)
	poorer := cell
	poorer.Drive *= 0.7
	plot := contrastPlot("saturation", "The circuit", responseAxis,
		unchecked,
		responseCurve("this grating", cell, figure.Blue),
		responseCurve("a poorer match", poorer, figure.Green),
		marker(cell),
	)
	growth := cell.Simulated().Amplitude / at(cell, cell.Contrast/2).Simulated().Amplitude
	answer := fmt.Sprintf("Its neighbours shunt it. At contrast %.2g its conductance is %.1f times that at "+
		"rest, and the last doubling of contrast gave *{%.2f times} the response, not 4.",
		cell.Contrast, cell.Conductance(), growth)
	if growth > 3.8 {
		answer = fmt.Sprintf(
			"At contrast %.2g it has not begun to: its neighbours barely shunt it, "+
				"and the last doubling of contrast gave *{%.2f times} the response, nearly 4.",
			cell.Contrast,
			growth,
		)
	}
	return saturationCell.scene(j, answer, live(j, "", cell, figure.Blue), plot)
}
