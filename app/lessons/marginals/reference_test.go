package marginals

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestMarginalsMatchPyrtools(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"kurtosis": {Relative: 0.1},
		"exponent": {Absolute: 0.05},
	})
}
