package conditional

import (
	"math"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/random"
)

func TestPhotosFlareAndNoiseDoesNot(t *testing.T) {
	photo := trial.Run(t, Lesson)
	trial.Between(t, photo, "flare_before", 1.8, 3)
	trial.Near(t, photo, "flare_after", 1, 0.15)
	trial.Says(t, "Yes, its size", Lesson)
	for _, control := range []string{"control:white", "control:phases"} {
		trial.Near(t, trial.Run(t, Lesson, control), "flare_before", 1, 0.1)
		trial.Says(t, "no clear bow-tie", Lesson, control)
	}
}

func TestDivisionLeavesTheTiltOfOverlappingFilters(t *testing.T) {
	words := []string{"control:white", "neighbour=orientation", "angle=45"}
	result := trial.Run(t, Lesson, words...)
	trial.Near(t, result, "correlation", 0.56, 0.02)
	trial.Near(t, result, "bits_before", 0.27, 0.04)
	trial.Near(t, result, "bits_after", 0.27, 0.04)
	trial.Says(t, "tilts the ridge", Lesson, words...)
}

func TestTheBowTieFitRecoversAKnownVariance(t *testing.T) {
	for _, want := range []divnorm.Model{divnorm.Uniform(1, 0.8, 1e-4), divnorm.Uniform(1, 0, 4e-4)} {
		rng, first, second := random.New(1, "bow-tie"), make([]float32, 100_000), make([]float32, 100_000)
		for i := range first {
			neighbour := 0.02 * rng.NormFloat64()
			first[i], second[i] = float32(rng.NormFloat64()*math.Sqrt(want.Weights[0]*neighbour*neighbour+want.Constant)), float32(neighbour)
		}
		got, _ := conditionalFit(t.Context(), first, second)
		if math.Abs(got.Weights[0]-want.Weights[0]) > 0.02 || math.Abs(got.Constant/want.Constant-1) > 0.03 {
			t.Errorf("fitted %+v, want %+v", got, want)
		}
	}
}
