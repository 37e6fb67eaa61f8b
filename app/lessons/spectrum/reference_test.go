package spectrum

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestSpectrumMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"alpha": {Absolute: 0.05},
	})
}
