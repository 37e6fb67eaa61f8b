package ica

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestICAMatchesNumPy(t *testing.T) {
	for _, method := range []string{"rotation", "fastica", "infomax"} {
		result := trial.Run(t, Lesson, "method="+method)
		trial.Near(t, result, "objective", 0.2988, 0.004)
		trial.Between(t, result, "objective_drop", 0.03, 0.05)
		trial.Near(t, result, "kurtosis", 11.5, 1.5)
		trial.Near(t, result, "gabor_r2", 0.90, 0.04)
		trial.Near(t, result, "shape_nx", 0.27, 0.1)
		trial.Near(t, result, "shape_ny", 0.59, 0.1)
		if trial.Noted(result, "no preferred axes") {
			t.Errorf("%s found no axes in photographs", method)
		}
	}
	trial.Near(t, trial.Run(t, Lesson, "patch=16"), "objective", 0.2969, 0.004)
}
