package marginals

import (
	"math"
	"slices"
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestMarginalsOfTheControlsAreGaussian(t *testing.T) {
	for _, control := range []string{"control:white", "control:pink", "control:phases"} {
		result := trial.Run(t, Lesson, control)
		trial.Near(t, result, "kurtosis", 3, 0.15)
		trial.Near(t, result, "exponent", 2, 0.1)
		trial.Says(t, "Here they are", Lesson, control)
	}
	trial.Says(t, "No: most are near zero", Lesson)
}

func TestPoolingTwoContrastsOfNoiseMakesAScaleMixture(t *testing.T) {
	rng := random.New(1, "contrasts")
	noise := func(deviation float64) string {
		return trial.GreyFile(t, 400, 400, func(int, int) float64 { return 0.5 + deviation*rng.NormFloat64() })
	}
	// Variances of 1 and 9 give 3·mean(v²)/mean(v)².
	trial.Near(t, trial.Run(t, Lesson, noise(0.03), noise(0.09)), "kurtosis", 3*41.0/25, 0.2)
}

func TestScaleAndOrientationChooseTheBand(t *testing.T) {
	// These stripes are turned 45° anticlockwise, and 16 pixels apart.
	file := trial.GreyFile(t, 300, 300, func(x, y int) float64 {
		return 0.5 + 0.4*math.Cos(2*math.Pi*float64(x-y)/(16*math.Sqrt2))
	})
	result := trial.Run(t, Lesson, file, "scale=2", "orientation=1")
	trial.Near(t, result, "deviation", 0.4/math.Sqrt2, 0.003)
	trial.Near(t, result, "kurtosis", 1.5, 0.03)
	trial.Between(t, trial.Run(t, Lesson, file, "scale=2", "orientation=3"), "deviation", 0, 0.003)
}

func TestAScaleTooCoarseForThePhotoIsLoweredWithANote(t *testing.T) {
	result := trial.Run(t, Lesson, "region=0.3,0.4,0.2,0.2", "scale=3")
	if !slices.ContainsFunc(result.Notes, func(note string) bool {
		return strings.HasPrefix(note, "scale is 2, not 3")
	}) || result.Arrays["kurtoses"].Rows != 3 {
		t.Errorf("got %d scales and the notes %q", result.Arrays["kurtoses"].Rows, result.Notes)
	}
}
