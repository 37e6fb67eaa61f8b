package normalization

import (
	"math"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

func TestEveryFrameOfNormalizationLowersTheCost(t *testing.T) {
	previous := math.Inf(1)
	err := trial.Request(t, Lesson).Compute(t.Context(), trial.Cache, false, func(s *lesson.Snapshot) {
		result, err := s.Measure(t.Context())
		cost := result.Values["cost"]
		if err != nil || cost > previous+1e-6 {
			t.Errorf("at %.2f the cost went from %g to %g: %v", s.Progress, previous, cost, err)
		}
		previous = result.Values["cost"]
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestInputNoiseSetsSigmaAndLeavesTheWeights(t *testing.T) {
	usual, quiet := trial.Run(t, Lesson), trial.Run(t, Lesson, "noise=0.002")
	trial.Near(t, quiet, "sigma", 0.002, 0.0005)
	for _, name := range []string{"weight_oblique", "weight_ends"} {
		trial.Near(t, quiet, name, usual.Values[name], 0.1*usual.Values[name])
	}
	trial.Between(t, trial.Run(t, Lesson, "noise=0"), "sigma", 0, 1e-4)
}

func TestWhiteNoiseKeepsOnlyTheWeightsOfOverlappingFilters(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Near(t, result, "weight_oblique", 0.32, 0.02)
	trial.Between(t, result, "weight_ends", 0, 0.05)
}
