package v1

import (
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

var outputs = []lesson.Output{
	{
		Name:  "amplitude",
		Label: "Response, of the best possible",
		Scale: lesson.Fraction,
	},
	{
		Name:  "phase_lag",
		Label: "Phase lag",
		Unit:  "degrees",
	},
	{
		Name:  "conductance",
		Label: "Conductance, over that at rest",
	},
	{
		Name:  "masking",
		Label: "Response left by the mask",
		Scale: lesson.Fraction,
	},
	{
		Name:  "phase_lag_masked",
		Label: "Phase lag with the mask",
		Unit:  "degrees",
	},
}

func measure(j *lesson.Job, cell circuit.V1) (lesson.Findings, error) {
	alone, masked := cell.Simulated(), withMask(cell, maskContrast.Of(j)).Simulated()
	return lesson.Findings{Values: map[string]float64{
		"amplitude":        alone.Amplitude / bestResponse(cell),
		"phase_lag":        alone.Lag,
		"conductance":      cell.Conductance(),
		"masking":          masked.Amplitude / alone.Amplitude,
		"phase_lag_masked": masked.Lag,
	}}, nil
}
