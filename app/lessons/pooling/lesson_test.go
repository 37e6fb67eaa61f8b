package pooling

import (
	"math"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestPoolingToleratesShiftLayerByLayer(t *testing.T) {
	for shift, want := range map[string][3]float64{
		"0":  {1, 1, 1},
		"2":  {0.65, 0.95, 0.96},
		"4":  {0.53, 0.85, 1},
		"8":  {0.29, 0.60, 1},
		"30": {0.07, 0.14, 0.96},
	} {
		// The field's corner is at (200, 96).
		result := trial.Run(t, Lesson, "builtin:cameraman", "centre=0.515625,0.3125", "shift="+shift)
		for i, name := range []string{"s1_correlation", "c1_correlation", "c2"} {
			trial.Near(t, result, name, want[i], 0.05)
		}
	}
}

func TestPoolingOverAWiderWindowToleratesMore(t *testing.T) {
	narrow := trial.Run(t, Lesson, "window=4", "shift=6").Values["c1_correlation"]
	trial.Between(t, trial.Run(t, Lesson, "window=16", "shift=6"), "c1_correlation", narrow+0.15, 1)
}

func TestPoolingMatchesOtherPhotosLessWell(t *testing.T) {
	bars := trial.FigureOf(t, trial.Draw(t, Lesson, "page=selectivity"), "selectivity").Series
	own, best := bars[0].Y[0], bars[1].Y[0]
	if best > own-0.1 {
		t.Errorf("C2 is %.2f for the shifted photo and %.2f for another", own, best)
	}
}

func TestPoolingSaysWhenItsFieldIsBlank(t *testing.T) {
	file := trial.GreyFile(t, 400, 200, func(x, _ int) float64 { return float64(x / 390) })
	trial.Near(t, trial.Run(t, Lesson, file, "centre=0.4,0.5"), "c2", 0, 0)
	trial.Says(t, "blank", Lesson, file, "centre=0.4,0.5")
}

func TestTheFieldOfViewStartsOnTheScene(t *testing.T) {
	rng := random.New(1, "grain")
	file := trial.GreyFile(t, 600, 200, func(x, _ int) float64 {
		if x > 200 && x < 420 {
			return 1
		}
		return 0.2 + 0.5*rng.Float64()
	})
	trial.Between(t, trial.Run(t, Lesson, file), "c2", 0.8, 1)
	trial.Near(t, trial.Run(t, Lesson, file, "scene_only=off"), "c2", 0, 0)
}

func TestSelectivityDoesNotComeFromContrast(t *testing.T) {
	closest := func(contrast float64) float64 {
		rng := random.New(1, "grain")
		file := trial.GreyFile(t, 200, 200, func(int, int) float64 { return 0.5 + contrast*(rng.Float64()-0.5) })
		return trial.FigureOf(t, trial.Draw(t, Lesson, file, "page=selectivity"), "selectivity").Series[1].Y[0]
	}
	faint := closest(0.1)
	strong := closest(0.9)
	if math.Abs(faint-strong) > 0.03 {
		t.Errorf("another photo matches faint grain %.2f, and strong grain %.2f", faint, strong)
	}
}
