package v1

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/figure"
	"peel/app/lesson/lessontest"
	"peel/app/lessons/internal/trial"
)

func TestV1SaturatesAndSpeedsUpWithContrast(t *testing.T) {
	for contrast, want := range map[string]struct{ amplitude, lag float64 }{
		"0.03": {0.016, 31.9},
		"0.12": {0.210, 28.4},
		"0.25": {0.548, 21.7},
		"0.5":  {0.859, 13.4},
		"1":    {1, 7.2},
	} {
		result := trial.Run(t, Lesson, "contrast="+contrast)
		trial.Near(t, result, "amplitude", want.amplitude, 0.001)
		trial.Near(t, result, "phase_lag", want.lag, 0.2)
	}
}

func TestV1IsSuppressedOnlyByAMaskWithContrast(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson), "masking", 0.325, 0.003)
	trial.Near(t, trial.Run(t, Lesson, "mask=0"), "masking", 1, 0)
}

func TestV1MatchScalesTheResponseAndKeepsItsTiming(t *testing.T) {
	best, poorer := trial.Run(t, Lesson), trial.Run(t, Lesson, "drive=0.5")
	trial.Near(t, poorer, "amplitude", best.Values["amplitude"]/4, 1e-9)
	trial.Near(t, poorer, "phase_lag", best.Values["phase_lag"], 1e-9)
}

func TestTheShuntIsWhatExplainsTheRecordedCells(t *testing.T) {
	result := trial.Run(t, Lesson)
	for _, name := range []string{"explained_saturation", "explained_masking"} {
		trial.Between(t, result, name, 0.85, 1)
		trial.Between(t, result, name+"_undivided", math.Inf(-1), 0)
	}
}

func TestAPointThatTheAxisCannotShowIsReported(t *testing.T) {
	file := lessontest.File(t, filepath.Join(t.TempDir(), "zero.csv"), "0,0.02\n0.1,0.3\n0.5,-0.1\n")
	for _, page := range []string{"saturation", "lag"} {
		drawing := trial.Draw(t, Lesson, "page="+page, "overlay_"+page+"="+file)
		if !strings.Contains(drawing.Sheet.Footnotes[0], "cannot show 1 of the points in zero.csv") {
			t.Errorf("the small print of %s is %q", page, drawing.Sheet.Footnotes)
		}
		series := trial.FigureOf(t, drawing, page).Series
		yours := series[len(series)-1]
		if yours.Mark != figure.Yours || !slices.Equal(yours.Y, []float64{0.02, 0.3, -0.1}) {
			t.Errorf("%s draws the data as %+v", page, yours)
		}
	}
}
