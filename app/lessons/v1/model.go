package v1

import (
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

func at(cell circuit.V1, contrast float64) circuit.V1 {
	cell.Contrast = contrast
	return cell
}

func withMask(cell circuit.V1, mask float64) circuit.V1 {
	cell.Mask = mask
	return cell
}

// bestResponse returns the response to the ideal grating at full contrast, which is the unit of all others.
func bestResponse(cell circuit.V1) float64 {
	return circuit.V1{Contrast: 1, Drive: 1, Frequency: cell.Frequency}.Simulated().Amplitude
}

func compute(j *lesson.Job) (circuit.V1, error) {
	return circuit.V1{Contrast: gratingContrast.Of(j), Drive: drive.Of(j), Frequency: frequency.Of(j)}, nil
}
