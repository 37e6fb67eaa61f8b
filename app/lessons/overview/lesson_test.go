package overview

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestWhiteNoiseHasOnlyItsHistogramToPeel(t *testing.T) {
	white := trial.Run(t, Lesson, "control:white")
	least := white.Values["bits_histogram"]
	most := white.Values["bits_correlation"] + 0.01
	for _, value := range []string{"bits_correlation", "bits_sparsity", "bits_normalization"} {
		trial.Between(t, white, value, least, most)
	}
	trial.Says(t, "only the histogram helps", Lesson, "control:white")
}

func TestRandomPhasesLeaveNothingBeyondCorrelation(t *testing.T) {
	phases := trial.Run(t, Lesson, "builtin:cat", "control:phases")
	trial.Between(t, phases, "bits_correlation", 0, phases.Values["bits_histogram"]-1.5)
	trial.Near(t, phases, "bits_normalization", phases.Values["bits_correlation"], 0.03)
}

func TestPhotosAreDecodedExactly(t *testing.T) {
	for _, photo := range []string{"builtin:mountain", "builtin:blossom", "builtin:cat"} {
		trial.Says(t, "{0 wrong pixels}", Lesson, photo, "page=decode")
	}
}
