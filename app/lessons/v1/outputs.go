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
	{
		Name:  "explained_saturation",
		Label: "Variance explained in a cell's contrast response",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_masking",
		Label: "Variance explained in a cell's masking",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_saturation_undivided",
		Label: "Variance explained in a cell's contrast response, with g held at 1",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_masking_undivided",
		Label: "Variance explained in a cell's masking, with g held at 1",
		Scale: lesson.Fraction,
	},
}

func measure(j *lesson.Job, cell circuit.V1) (lesson.Findings, error) {
	alone := cell.Simulated()
	masked := withMask(cell, maskContrast.Of(j)).Simulated()
	values := map[string]float64{
		"amplitude":        alone.Amplitude / bestResponse(cell),
		"phase_lag":        alone.Lag,
		"conductance":      cell.Conductance(),
		"masking":          masked.Amplitude / alone.Amplitude,
		"phase_lag_masked": masked.Lag,
	}
	for _, e := range []experiment{saturationCell, maskingCell} {
		contest, err := e.contest(j, lesson.Yours{})
		if err != nil {
			return lesson.Findings{}, err
		}
		values["explained_"+e.id] = contest.Contenders[0].Fit.Explained
		values["explained_"+e.id+"_undivided"] = contest.Contenders[1].Fit.Explained
	}
	return lesson.Findings{Values: values}, nil
}
