package tuning

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestTuningMatchesNumPy(t *testing.T) {
	trial.AllNear(t, trial.Run(t, Lesson), map[string][2]float64{
		"response_max":        {3.5, 0.3},
		"half_saturation":     {0.104, 0.015},
		"saturation_ratio":    {0.40, 0.05},
		"cross_orientation":   {0.29, 0.05},
		"halfwidth_low":       {26.9, 1.5},
		"halfwidth_high":      {26.2, 1.5},
		"bandwidth_low":       {1.05, 0.1},
		"bandwidth_high":      {1.50, 0.1},
		"surround_parallel":   {0.25, 0.06},
		"surround_orthogonal": {0.99, 0.04},
		"surround_alone":      {0.001, 0.0005},
		"surround_trough":     {0.12, 0.015},
		"diameter_low":        {24, 2},
		"diameter_high":       {18, 2},
		"diameter_drop":       {0.74, 0.07},
	})
	trial.Near(t, trial.Run(t, Lesson, "inner_diameter=16"), "surround_parallel", 0.10, 0.06)
	trial.Near(t, trial.Run(t, Lesson, "inner_diameter=28"), "surround_parallel", 0.68, 0.06)
	trial.Near(t, trial.Run(t, Lesson, "noise=0.002"), "half_saturation", 0.01, 0.002)
}
