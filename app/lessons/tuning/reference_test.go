package tuning

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestTuningMatchesNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"response_max":          {Absolute: 0.3},
		"half_saturation":       {Absolute: 0.015},
		"saturation_ratio":      {Absolute: 0.05},
		"cross_orientation":     {Absolute: 0.05},
		"halfwidth_low":         {Absolute: 1.5},
		"halfwidth_high":        {Absolute: 1.5},
		"bandwidth_low":         {Absolute: 0.1},
		"bandwidth_high":        {Absolute: 0.1},
		"surround_parallel":     {Absolute: 0.06},
		"surround_orthogonal":   {Absolute: 0.04},
		"surround_alone":        {Absolute: 0.0005},
		"surround_trough":       {Absolute: 0.015},
		"diameter_low":          {Absolute: 2},
		"diameter_high":         {Absolute: 2},
		"explained_mask":        {Absolute: 0.005},
		"explained_surround":    {Absolute: 0.005},
		"explained_orientation": {Absolute: 0.005},
		"diameter_drop":         {Absolute: 0.07},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		result := trial.Run(t, Lesson, ref.Words(Lesson)...)
		ref.Check(t, result, tolerances)
		// A tenth of the noise gives a tenth of the contrast, which needs a finer tolerance.
		if ref.Settings["noise"] == "0.002" {
			ref.Check(t, result, trial.Tolerances{"half_saturation": {Absolute: 0.002}})
		}
	})
}
