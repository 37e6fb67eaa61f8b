package colour

import (
	"math"
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestColourMatchesNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"r_lm":              {Absolute: 0.001},
		"r_ls":              {Absolute: 0.004},
		"share_luminance":   {Absolute: 0.002},
		"share_blue_yellow": {Relative: 0.05},
		"share_red_green":   {Relative: 0.05},
		"angle":             {Absolute: 1},
	})
}

// Small, independent changes of R, G and B correlate two cones by the cosine of their rows: 0.97 and 0.22.
func TestUnrelatedChannelsLeaveOnlyTheOverlapOfTheCones(t *testing.T) {
	rng := random.New(1, "unrelated")
	file := trial.ColourFile(t, 200, 200, func(int, int) (rgb [3]float64) {
		for i := range rgb {
			rgb[i] = 0.5 + 0.02*rng.NormFloat64()
		}
		return rgb
	})
	trial.AllNear(t, trial.Run(t, Lesson, file), map[string][2]float64{
		"r_lm":         {0.965, 0.003},
		"r_ls":         {0.197, 0.015},
		"r_lm_control": {0.965, 0.003},
		"r_ls_control": {0.197, 0.015},
	})
	trial.Says(t, "accounts for that", Lesson, file)
	trial.Says(t, "accounts for that", Lesson, "control:white")
	trial.Says(t, "the scene adds", Lesson)
}

func TestShadingOfOneHueIsAllLightness(t *testing.T) {
	rng := random.New(1, "shading")
	file := trial.ColourFile(t, 100, 80, func(int, int) [3]float64 {
		shade := 0.5 + 0.4*rng.Float64()
		return [3]float64{shade, 0.8 * shade, 0.6 * shade}
	})
	trial.Between(t, trial.Run(t, Lesson, file), "share_luminance", 0.999, 1)
	if err := trial.Exercise(t, trial.Request(t, Lesson, file), nil); err != nil {
		t.Error(err)
	}
}

func TestBlurSaysWhereTheDetailIs(t *testing.T) {
	trial.Says(t, "Much more than lightness", Lesson, "page=blur")
	stripes := trial.ColourFile(t, 128, 128, func(x, _ int) [3]float64 {
		wave := math.Sin(float64(x))
		return [3]float64{0.5 + 0.1*wave, 0.5 - 0.03*wave, 0.5}
	})
	trial.Says(t, "colour holds much of the detail", Lesson, "page=blur", stripes)
}

func TestGreyPhotosAreLeftOutOrRefused(t *testing.T) {
	mixed := trial.Run(t, Lesson, "builtin:gravel", "builtin:cat")
	trial.Near(t, mixed, "r_ls", trial.Run(t, Lesson, "builtin:cat").Values["r_ls"], 0.002)
	if !trial.Noted(mixed, "Grey, and so left out: gravel.") {
		t.Errorf("the notes are %q", mixed.Notes)
	}
	_, err := trial.Request(t, Lesson, "builtin:gravel", "builtin:cameraman").Run(t.Context(), trial.Cache)
	if err == nil || !strings.Contains(err.Error(), "all 2 photos are grey") {
		t.Errorf("two grey photos gave %v", err)
	}
}

func TestTheTableOfAxesWaitsForTheTurn(t *testing.T) {
	for turned, hidden := range map[string]bool{"turn=0": true, "turn=1": false} {
		row := trial.FigureOf(t, trial.Draw(t, Lesson, "page=axes", turned), "axes").Table.Rows[0]
		if (row[1] == "?") != hidden {
			t.Errorf("at %s the first row is %q", turned, row)
		}
	}
}

func TestOpposedHuesAreNotCreditedToTheOverlapOfTheCones(t *testing.T) {
	blueToYellow := trial.ColourFile(t, 100, 80, func(x, _ int) [3]float64 {
		yellow := 0.3 + 0.004*float64(x)
		return [3]float64{yellow, yellow, 1 - yellow}
	})
	trial.Says(t, "Here they do", Lesson, blueToYellow)
}
