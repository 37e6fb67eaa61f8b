package synthesize

import (
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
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

func TestTheSpectrumsSampleDoesNotTakeTheBordersForEdges(t *testing.T) {
	rng := random.New(1, "grain")
	shaded := trial.GreyFile(t, 256, 256, func(x, _ int) float64 {
		return 0.1 + float64(x)/320 + 0.01*rng.NormFloat64()
	})
	result := trial.Run(t, Lesson, shaded, "rounds=1", "scene_only=off")
	trial.Near(t, result, "alpha_spectrum", 0, 0.3) // that of the white grain
}

func TestNoHeavyTailsAreInventedForNoise(t *testing.T) {
	pink := trial.Run(t, Lesson, "control:pink", "size=256")
	trial.Near(t, pink, "kurtosis_marginals", 3, 0.3)
	trial.Says(t, "no heavy tails", Lesson, "control:white", "size=256", "rounds=1")
}
