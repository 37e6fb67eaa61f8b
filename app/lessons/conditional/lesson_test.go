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
		noise := trial.Run(t, Lesson, control)
		trial.Near(t, noise, "flare_before", 1, 0.1)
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
	const count = 100_000
	flaring := divnorm.Uniform(1, 0.8, 1e-4)
	constant := divnorm.Uniform(1, 0, 4e-4)
	for _, want := range []divnorm.Model{flaring, constant} {
		rng := random.New(1, "bow-tie")
		first := make([]float32, count)
		second := make([]float32, count)
		for i := range count {
			neighbour := 0.02 * rng.NormFloat64()
			deviation := math.Sqrt(want.Weights[0]*neighbour*neighbour + want.Constant)
			first[i] = float32(rng.NormFloat64() * deviation)
			second[i] = float32(neighbour)
		}

		got, err := fitVariance(t.Context(), first, second)
		if err != nil {
			t.Fatal(err)
		}
		weightError := math.Abs(got.Weights[0] - want.Weights[0])
		constantError := math.Abs(got.Constant/want.Constant - 1)
		if weightError > 0.02 || constantError > 0.03 {
			t.Errorf("fitted %+v, want %+v", got, want)
		}
	}
}
