package sparse

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestSparseMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"energy":   {Absolute: 2},
		"active":   {Absolute: 3},
		"snr":      {Absolute: 0.5},
		"gabor_r2": {Absolute: 0.04},
		"shape_nx": {Absolute: 0.1},
		"shape_ny": {Absolute: 0.1},
	})
}
