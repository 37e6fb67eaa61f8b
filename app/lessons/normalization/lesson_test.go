package normalization

import (
	"math"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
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

// patchy is grain whose strength varies from place to place, with the top rows blown to white.
func patchy(t *testing.T, contrast float64, blownRows int) string {
	rng := random.New(1, "grain")
	return trial.GreyFile(t, 320, 256+blownRows, func(x, y int) float64 {
		if y < blownRows && x > 8 {
			return 1
		}
		strength := 0.55 + 0.45*math.Sin(float64(x)/15)*math.Sin(float64(y-blownRows)/15)
		return 0.5 + contrast*strength*(rng.Float64()-0.5)
	})
}

func TestDependencyIsThePhotosWhateverItsContrastOrTheAssumedNoise(t *testing.T) {
	strong := trial.Run(t, Lesson, patchy(t, 0.9, 0), "noise=0")
	faint := trial.Run(t, Lesson, patchy(t, 0.15, 0), "noise=0.04")
	trial.Between(t, strong, "bits_before", 2*strong.Values["bits_white"], 1)
	trial.Near(t, faint, "bits_before", strong.Values["bits_before"], 0.02)
	trial.Between(t, faint, "bits_after", 0, faint.Values["bits_before"]/2)
}

func TestABlownSkyIsNoDependency(t *testing.T) {
	bare := trial.Run(t, Lesson, patchy(t, 0.9, 0)).Values["bits_before"]
	blown := patchy(t, 0.9, 160)
	trial.Near(t, trial.Run(t, Lesson, blown), "bits_before", bare, 0.06)
	trial.Between(t, trial.Run(t, Lesson, blown, "scene_only=off"), "bits_before", 2*bare, 4)
}

func TestWhiteNoiseGetsNoCredit(t *testing.T) {
	trial.Says(t, "No weight stands clear", Lesson, "control:white")
	trial.Says(t, "little to remove", Lesson, "control:white", "page=dependency")
}

func TestAFaintPhotoTeachesTheSameWeights(t *testing.T) {
	want := trial.Run(t, Lesson, patchy(t, 0.9, 0)).Values["weight_oblique"]
	faint := trial.Run(t, Lesson, patchy(t, 0.05, 0))
	trial.Near(t, faint, "weight_oblique", want, 0.03)
	trial.Near(t, faint, "sigma", 0.02, 0.002)
}
