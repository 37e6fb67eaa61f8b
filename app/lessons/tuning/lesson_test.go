package tuning

import (
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
)

func TestTuningMatchesNumPy(t *testing.T) {
	trial.AllNear(t, trial.Run(t, Lesson), map[string][2]float64{
		"response_max":        {3.5, 0.3},
		"half_saturation":     {0.104, 0.015},
		"saturation_ratio":    {0.40, 0.05},
		"cross_orientation":   {0.29, 0.05},
		"halfwidth_low":       {26.9, 1.5},
		"halfwidth_high":      {26.2, 1.5},
		"bandwidth_low":       {1.05, 0.1},
		"bandwidth_high":      {1.50, 0.1},
		"surround_parallel":   {0.25, 0.06},
		"surround_orthogonal": {0.99, 0.04},
		"surround_alone":      {0.001, 0.0005},
		"surround_trough":     {0.12, 0.015},
		"diameter_low":        {24, 2},
		"diameter_high":       {18, 2},
		"diameter_drop":       {0.74, 0.07},
	})
	trial.Near(t, trial.Run(t, Lesson, "inner_diameter=16"), "surround_parallel", 0.10, 0.06)
	trial.Near(t, trial.Run(t, Lesson, "inner_diameter=28"), "surround_parallel", 0.68, 0.06)
	trial.Near(t, trial.Run(t, Lesson, "noise=0.002"), "half_saturation", 0.01, 0.002)
}

func TestAThirdScaleSteadiesFrequencyTuningAndKeepsTheRest(t *testing.T) {
	result := trial.Run(t, Lesson, "three_scales=on")
	trial.AllNear(t, result, map[string][2]float64{"bandwidth_low": {0.98, 0.1}, "bandwidth_high": {0.90, 0.1}})
	keepsTheMainEffects(t, result)
	trial.Near(t, result, "halfwidth_high", result.Values["halfwidth_low"], 3)
	trial.Says(t, "switch on Three scales", Lesson, "page=frequency")
	trial.Says(t, "Hardly", Lesson, "page=frequency", "three_scales=on")
}

func keepsTheMainEffects(t *testing.T, result lesson.Result) {
	t.Helper()
	trial.Between(t, result, "cross_orientation", 0.2, 0.45)
	trial.Between(t, result, "surround_parallel", 0, result.Values["surround_orthogonal"])
	trial.Between(t, result, "diameter_high", 14, result.Values["diameter_low"]-1)
}

func TestEverySinglePhotoGivesTheMainEffects(t *testing.T) {
	for _, word := range lesson.Words(lesson.BuiltinSet()) {
		t.Run(word, func(t *testing.T) { keepsTheMainEffects(t, trial.Run(t, Lesson, word)) })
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
	trial.AllNear(t, trial.MeanOverSeeds(t, Lesson, "control:white"), map[string][2]float64{
		"cross_orientation":   {0.29, 0.05},
		"halfwidth_high":      {16, 1.5},
		"surround_parallel":   {0.59, 0.06},
		"surround_orthogonal": {0.58, 0.07},
	})
	trial.Says(t, "narrows", Lesson, "page=orientation", "control:white")
}
