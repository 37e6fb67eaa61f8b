package v1

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestV1SaturatesAndSpeedsUpWithContrast(t *testing.T) {
	for contrast, want := range map[string]struct{ amplitude, lag float64 }{
		"0.03": {0.016, 31.9},
		"0.12": {0.210, 28.4},
		"0.25": {0.548, 21.7},
		"0.5":  {0.859, 13.4},
		"1":    {1, 7.2},
	} {
		result := trial.Run(t, Lesson, "contrast="+contrast)
		trial.Near(t, result, "amplitude", want.amplitude, 0.001)
		trial.Near(t, result, "phase_lag", want.lag, 0.2)
	}
}

func TestV1IsSuppressedOnlyByAMaskWithContrast(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson), "masking", 0.325, 0.003)
	trial.Near(t, trial.Run(t, Lesson, "mask=0"), "masking", 1, 0)
}

func TestV1MatchScalesTheResponseAndKeepsItsTiming(t *testing.T) {
	best, poorer := trial.Run(t, Lesson), trial.Run(t, Lesson, "drive=0.5")
	trial.Near(t, poorer, "amplitude", best.Values["amplitude"]/4, 1e-9)
	trial.Near(t, poorer, "phase_lag", best.Values["phase_lag"], 1e-9)
}
