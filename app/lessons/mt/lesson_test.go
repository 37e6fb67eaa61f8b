package mt

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson/lessontest"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/circuits/motion"
	"peel/models/statistics/stats"
)

func TestMTFollowsThePlaidAndV1ItsGratings(t *testing.T) {
	result := trial.Run(t, Lesson)
	for name, degrees := range map[string]float64{
		"v1_grating_peak":      0,
		"mt_grating_peak":      0,
		"v1_plaid_peak":        60,
		"mt_plaid_peak":        0,
		"mt_grating_halfwidth": 68,
		"mt_plaid_halfwidth":   38,
	} {
		trial.Near(t, result, name, degrees, 2)
	}
	trial.Near(t, result, "v1_plaid_ahead", 0.09, 0.01)
	trial.Near(t, result, "v1_component_correlation", 1, 1e-6)
	trial.Near(t, result, "mt_pattern_correlation", 0.83, 0.05)
	trial.Near(t, result, "mt_component_correlation", 0.01, 0.05)
}

func TestMTIsNoClearPatternCellWithoutInhibition(t *testing.T) {
	result := trial.Run(t, Lesson, "inhibition=off")
	trial.Near(t, result, "mt_pattern_correlation", 0.64, 0.05)
	trial.Near(t, result, "mt_component_correlation", 0.66, 0.05)
	answer := trial.Draw(t, Lesson, "inhibition=off", "page=predictions").Sheet.Lead
	if !strings.HasPrefix(answer, "Not clearly") {
		t.Errorf("the answer is %q", answer)
	}
}

func TestMTHasTwoPeaksForASlowGrating(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson, "speed=0.25"), "mt_grating_peak", 60, 5)
}

func TestMTGratingsDriftTheWayTheyAreHeading(t *testing.T) {
	upwards := motion.Stimulus{{Velocity: motion.Velocity{Direction: 90}, Contrast: 1}}
	before := pictures.DriftingGratings("", "", 0, upwards).Images[0].Plane
	after := pictures.DriftingGratings("", "", 0.25, upwards).Images[0].Plane
	const quarterWavelength = 12
	r := stats.Correlation(before.Row(100), after.Row(100-quarterWavelength))
	if r < 0.9 {
		t.Errorf("a row correlates %.2f with the one above it a quarter cycle later", r)
	}
}

func TestYourDataAreScaledToTheModelsGain(t *testing.T) {
	model := trial.FigureOf(t, trial.Draw(t, Lesson, "page=predictions"), "mt_predictions").Series[0]
	text := "direction,rate,se\n"
	for i, x := range model.X {
		text += fmt.Sprintf("%g,%g,8\n", x, 80*model.Y[i])
	}
	file := lessontest.File(t, filepath.Join(t.TempDir(), "cell.csv"), text)
	drawing := trial.Draw(t, Lesson, "page=predictions", "overlay_predictions="+file)
	series := trial.FigureOf(t, drawing, "mt_predictions").Series
	yours := series[len(series)-1]
	if !floats.EqualApprox(yours.Y, model.Y, 1e-9) || math.Abs(yours.High[0]-yours.Y[0]-0.1) > 1e-9 {
		t.Errorf("the data are drawn as %+v", yours)
	}
	if !strings.Contains(drawing.Sheet.Footnotes[0], "divided by 80") {
		t.Errorf("the small print is %q", drawing.Sheet.Footnotes)
	}
}
