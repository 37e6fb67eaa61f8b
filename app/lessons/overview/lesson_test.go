package overview

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestOverviewFindsNothingToPeelInNoise(t *testing.T) {
	white := trial.Run(t, Lesson, "control:white")
	for _, value := range []string{"bits_correlation", "bits_sparsity", "bits_normalization"} {
		trial.Between(t, white, value, white.Values["bits_histogram"], white.Values["bits_correlation"]+0.01)
	}
	trial.Says(t, "only the histogram helps", Lesson, "control:white")
	// Random phases keep the correlations, and make all else Gaussian.
	phases := trial.Run(t, Lesson, "builtin:cat", "control:phases")
	trial.Between(t, phases, "bits_correlation", 0, phases.Values["bits_histogram"]-1.5)
	trial.Near(t, phases, "bits_normalization", phases.Values["bits_correlation"], 0.03)
}

func TestOverviewDecodesPhotosExactly(t *testing.T) {
	for _, photo := range []string{"builtin:mountain", "builtin:blossom", "builtin:cat"} {
		trial.Says(t, "{0 wrong pixels}", Lesson, photo, "page=decode")
	}
}
