package correlation

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"peel/app/lessons/internal/trial"
)

func TestCorrelationVanishesInWhiteNoise(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Near(t, result, "r", 0, 0.01)
	answer := trial.Draw(t, Lesson, "control:white").Sheet.Lead
	if !strings.HasPrefix(answer, "Not") {
		t.Errorf("on white noise the answer is %q", answer)
	}
}

func TestCorrelationSurvivesRandomPhases(t *testing.T) {
	result := trial.Run(t, Lesson, "builtin:cat", "control:phases")
	trial.Near(t, result, "r", 0.963, 0.01)
}

func TestCorrelationAveragesOverPhotos(t *testing.T) {
	gravel := trial.Run(t, Lesson, "builtin:gravel", "distance=16").Values["r"]
	cliff := trial.Run(t, Lesson, "builtin:cliff", "distance=16").Values["r"]
	result := trial.Run(t, Lesson, "builtin:gravel", "builtin:cliff", "distance=16")
	trial.Near(t, result, "r", (gravel+cliff)/2, 0.001)
}

func TestCorrelationFollowsTheDirectionOfStripes(t *testing.T) {
	// Rows count downwards, so these stripes rise to the right.
	file := trial.GreyFile(t, 96, 96, func(x, y int) float64 {
		return 0.5 + 0.4*math.Cos(2*math.Pi*float64(x+y)/12)
	})
	wanted := map[string]float64{
		"horizontal": -0.5,
		"vertical":   -0.5,
		"rising":     1,
		"falling":    -1,
	}
	for name, want := range wanted {
		words := []string{file, "distance=4", "direction=" + name}
		result := trial.Run(t, Lesson, words...)
		trial.Near(t, result, "r", want, 0.02)

		page := trial.Draw(t, Lesson, words...)
		dots := trial.FigureOf(t, page, "scatter").Series[0]
		r := stat.Correlation(dots.X, dots.Y, nil)
		if math.Abs(r-want) > 0.05 {
			t.Errorf("the %s dots correlate %.2f, want %g", name, r, want)
		}
	}
}

func TestADistanceTooFarForThePhotoIsLoweredWithANote(t *testing.T) {
	file := trial.GreyFile(t, 40, 30, func(x, y int) float64 { return float64((x+1)*(y+3)%11) / 11 })
	result := trial.Run(t, Lesson, file, "distance=100")
	trial.Near(t, result, "separation", 15, 0)
	if !trial.Noted(result, "distance is 15, not 100") {
		t.Errorf("the notes are %q", result.Notes)
	}
}

func TestEachDotNamesItsPhoto(t *testing.T) {
	dots := trial.FigureOf(t, trial.Draw(t, Lesson, "builtin:gravel", "builtin:cliff"), "scatter").Series[0]
	if len(dots.Tips) != len(dots.X) || dots.Tips[0] != "gravel" || dots.Tips[len(dots.X)-1] != "cliff" {
		t.Errorf("%d dots have %d tips, or the wrong ones", len(dots.X), len(dots.Tips))
	}
}
