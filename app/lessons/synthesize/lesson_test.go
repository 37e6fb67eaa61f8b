package synthesize

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestOnlyMarginalsKeepTheHeavyTails(t *testing.T) {
	result := trial.Run(t, Lesson, "builtin:cameraman")
	kurtoses := map[string]float64{
		"photo":     25,
		"histogram": 3,
		"spectrum":  3,
		"marginals": 24,
	}
	for name, want := range kurtoses {
		trial.Near(t, result, "kurtosis_"+name, want, 0.15*want)
	}
	trial.Near(t, result, "alpha_histogram", 0, 0.15)
	trial.Near(t, result, "alpha_spectrum", result.Values["alpha_photo"], 0.15)
}

func TestNoHeavyTailsAreInventedForNoise(t *testing.T) {
	pink := trial.Run(t, Lesson, "control:pink", "size=256")
	trial.Near(t, pink, "kurtosis_marginals", 3, 0.3)
	trial.Says(t, "no heavy tails", Lesson, "control:white", "size=256", "rounds=1")
}
