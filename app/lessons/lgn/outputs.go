package lgn

import (
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

var outputs = []lesson.Output{
	{
		Name:  "gain",
		Label: "Response per unit contrast",
		Scale: lesson.Log,
	},
	{
		Name:  "phase",
		Label: "Phase of the response",
		Unit:  "degrees",
	},
	{
		Name:  "luminance_step",
		Label: "Growth of the response after the luminance step",
		Unit:  "times",
		Scale: lesson.Log,
	},
	{
		Name:  "contrast_step",
		Label: "Growth of the response after the contrast step",
		Unit:  "times",
		Scale: lesson.Log,
	},
	{
		Name:  "transient",
		Label: "Peak after the luminance step, over the amplitude before",
		Unit:  "times",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, cell circuit.LGN) (lesson.Findings, error) {
	steady, steps := cell.Transfer(flickerOf(j)), runSteps(j, cell)
	return lesson.Findings{Values: map[string]float64{
		"gain":           steady.Gain,
		"phase":          steady.Phase,
		"luminance_step": steps.luminanceStep,
		"contrast_step":  steps.contrastStep,
		"transient":      steps.transient,
	}}, nil
}
