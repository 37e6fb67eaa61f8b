package retinafilter

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"peak_frequency":        {Relative: 0.1},
		"barten_peak_frequency": {Relative: 0.1},
		"low_frequency_share":   {Relative: 0.1},
		"surround_depth":        {Relative: 0.1},
	})
}
