package gsm

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestScaleMixtureMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"kurtosis_before": {Relative: 0.15},
		"kurtosis_after":  {Absolute: 0.3},
	})
	trial.Says(t, "Yes", Lesson)
	trial.Says(t, "none to remove", Lesson, "control:white")
}
