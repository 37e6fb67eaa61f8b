package correlation

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestCorrelationMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"r": {Absolute: 0.001},
	})
}
