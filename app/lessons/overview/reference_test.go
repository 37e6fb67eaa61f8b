package overview

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestOverviewMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"bits_histogram":     {Absolute: 0.06},
		"bits_correlation":   {Absolute: 0.06},
		"bits_sparsity":      {Absolute: 0.06},
		"bits_normalization": {Absolute: 0.06},
	})
}
