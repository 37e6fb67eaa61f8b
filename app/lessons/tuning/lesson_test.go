package tuning

import (
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

func TestAThirdScaleSteadiesFrequencyTuningAndKeepsTheRest(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.AllNear(t, result, map[string][2]float64{"bandwidth_low": {0.98, 0.1}, "bandwidth_high": {0.90, 0.1}})
	keepsTheMainEffects(t, result)
	trial.Near(t, result, "halfwidth_high", result.Values["halfwidth_low"], 3)
	trial.Says(t, "switch on Three scales", Lesson, "page=frequency", "three_scales=off")
	trial.Says(t, "Hardly", Lesson, "page=frequency")
}

func keepsTheMainEffects(t *testing.T, result lesson.Result) {
	t.Helper()
	trial.Between(t, result, "cross_orientation", 0.2, 0.45)
	trial.Between(t, result, "surround_parallel", 0, result.Values["surround_orthogonal"])
	trial.Between(t, result, "diameter_high", 14, result.Values["diameter_low"]-1)
}

// The ranges are those of the lecture's pool, of two scales.
func TestEverySinglePhotoGivesTheMainEffects(t *testing.T) {
	for _, word := range lesson.Words(lesson.BuiltinSet()) {
		t.Run(word, func(t *testing.T) { keepsTheMainEffects(t, trial.Run(t, Lesson, word, "three_scales=off")) })
	}
}

func TestWithoutNormalizationEveryEffectVanishes(t *testing.T) {
	result := trial.Run(t, Lesson, "normalize=off")
	// The half-width of cos⁶ is 27.0°, and c² is half-way up at √½.
	trial.AllNear(t, result, map[string][2]float64{
		"response_max":        {0.125, 0.001},
		"half_saturation":     {0.707, 0.001},
		"halfwidth_low":       {27, 0.2},
		"halfwidth_high":      {27, 0.2},
		"cross_orientation":   {1, 0.01},
		"surround_parallel":   {1, 0.03},
		"surround_orthogonal": {1, 0.01},
		"diameter_high":       {result.Values["diameter_low"], 0},
		"diameter_drop":       {0, 0.1},
	})
	trial.Says(t, "Hardly", Lesson, "page=mask", "normalize=off")
}

// One sample of noise leaves the surround's small weights to chance, so this averages several.
func TestWeightsFromWhiteNoiseMaskButLoseTheSurroundsPreference(t *testing.T) {
	trial.AllNear(t, trial.MeanOverSeeds(t, Lesson, "control:white", "three_scales=off"), map[string][2]float64{
		"cross_orientation":   {0.29, 0.05},
		"halfwidth_high":      {16, 1.5},
		"surround_parallel":   {0.59, 0.06},
		"surround_orthogonal": {0.58, 0.07},
	})
	trial.Says(t, "narrows", Lesson, "page=orientation", "control:white")
}
