package enhance

import (
	"math"
	"testing"

	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func unitGains(others ...string) (words []string) {
	for _, gain := range enhanceGains {
		words = append(words, gain.Name+"=1")
	}
	return append(words, others...)
}

func TestEnhanceWithUnitGainsReturnsThePhoto(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, unitGains("builtin:cat")...), "change", 0, 1e-3)
	trial.Between(t, trial.Run(t, Lesson, "builtin:cat"), "change", 1, 50)
}

func TestEnhanceGainsActOnTheStripesTheyName(t *testing.T) {
	const amplitude = 0.2
	// y runs down, so x + y is constant along a line that rises to the right.
	for name, along := range map[string][2]float64{
		"vertical":   {1, 0},
		"rising":     {1, 1},
		"horizontal": {0, 1},
		"falling":    {1, -1},
	} {
		file := trial.GreyFile(t, 257, 257, func(x, y int) float64 {
			return 0.5 + amplitude*math.Cos(2*math.Pi*(along[0]*float64(x)+along[1]*float64(y))/8)
		})
		// The matched orientation carries 0.8 of a grating.
		trial.Near(
			t,
			trial.Run(t, Lesson, unitGains(file, "gain_"+name+"=0")...),
			"change",
			0.8*pictures.GreyLevels*amplitude/math.Sqrt2,
			1,
		)
	}
}

func TestEnhanceRestorationBeatsTheBlurAndTheInverseFilter(t *testing.T) {
	for _, words := range [][]string{
		{},
		{"builtin:cameraman"},
		{"builtin:cat", "blur=4"},
		{"builtin:gravel", "noise=25"},
		{"blur=4", "noise=0.1"},
	} {
		result := trial.Run(t, Lesson, words...)
		trial.Between(t, result, "psnr_wiener", max(result.Values["psnr_blurred"], result.Values["psnr_inverse"])+1, 60)
	}
}

func TestEnhancePreviewsALargePhoto(t *testing.T) {
	rng := random.New(1, "large")
	trial.PreviewPages(t, trial.Request(t, Lesson, trial.GreyFile(t, 700, 500, func(int, int) float64 {
		return rng.Float64()
	}), "focus=1,0"))
}
