package synthesize

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestSynthesizeOnlyMarginalsKeepTheHeavyTails(t *testing.T) {
	result := trial.Run(t, Lesson, "builtin:cameraman")
	for name, kurtosis := range map[string]float64{"photo": 25, "histogram": 3, "spectrum": 3, "marginals": 24} {
		trial.Near(t, result, "kurtosis_"+name, kurtosis, 0.15*kurtosis)
	}
	trial.Near(t, result, "alpha_histogram", 0, 0.15)
	trial.Near(t, result, "alpha_spectrum", result.Values["alpha_photo"], 0.15)
}

func TestSynthesizeInventsNoHeavyTailsForNoise(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson, "control:pink", "size=256"), "kurtosis_marginals", 3, 0.3)
	trial.Says(t, "no heavy tails", Lesson, "control:white", "size=256", "rounds=1")
}
