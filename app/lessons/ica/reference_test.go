package ica

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestICAMatchesNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"objective": {Absolute: 0.004},
		"kurtosis":  {Absolute: 1.5},
		"gabor_r2":  {Absolute: 0.04},
		"shape_nx":  {Absolute: 0.1},
		"shape_ny":  {Absolute: 0.1},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		result := trial.Run(t, Lesson, ref.Words(Lesson)...)
		ref.Check(t, result, tolerances)
		trial.Between(t, result, "objective_drop", 0.03, 0.05)
		if trial.Noted(result, "no preferred axes") {
			t.Error("it found no axes in photographs")
		}
	})
}
