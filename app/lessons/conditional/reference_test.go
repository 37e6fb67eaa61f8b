package conditional

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestBowTiesMatchNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"bits_before": {Absolute: 0.0005, Relative: 0.15},
		"bits_after":  {Absolute: 0.01},
	})
}
