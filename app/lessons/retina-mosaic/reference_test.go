package retinamosaic

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestRetinaMosaicMatchesNumPyForFiveSeeds(t *testing.T) {
	for seed := range uint64(5) {
		r := trial.Request(t, Lesson)
		r.Seed += seed
		result := trial.ResultOf(t, r)
		trial.Between(t, result, "bits_optimum", 82, 91)
		trial.Between(t, result, "explained_closest", 0.65, 0.80)
		trial.Between(t, result, "explained_random", 0, 0.01)
		trial.Between(t, result, "explained_gaussian", 0.10, 0.15)
		trial.Between(t, result, "efficiency", 0.85, 0.94)
		trial.Between(t, result, "efficiency_gaussian", 0.30, 0.42)
		trial.Near(t, result, "redundancy_synthetic", 0.35, 0.05)
		trial.Near(t, result, "redundancy_closest", 0.27, 0.05)
		trial.Near(t, result, "modes_used", 89, 6)
		trial.Near(t, result, "bits_closest", result.Values["bits_optimum"], 0.005)
		trial.Near(t, result, "bits_random", result.Values["bits_optimum"], 0.005)
	}
}
