package gsm

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestScaleMixtureMatchesNumPy(t *testing.T) {
	for input, want := range map[string][2]float64{
		"builtin:mountain":  {12.3, 3.4},
		"builtin:cameraman": {24.7, 3.5},
		"control:white":     {3.0, 2.9},
		"control:phases":    {3.0, 2.7},
	} {
		result := trial.Run(t, Lesson, input)
		trial.Near(t, result, "kurtosis_before", want[0], 0.15*want[0])
		trial.Near(t, result, "kurtosis_after", want[1], 0.3)
	}
	trial.Says(t, "Yes", Lesson)
	trial.Says(t, "none to remove", Lesson, "control:white")
}
