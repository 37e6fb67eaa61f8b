package retinaonoff

import (
	"math"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestOnOffRivalsScoreAsInNumPy(t *testing.T) {
	bars := trial.FigureOf(t, trial.Draw(t, Lesson, "page=information"), "rivals")
	want := map[string]float64{"learned": 7.15, "PCA ±": 5.5, "random": 4.7, "PCA": 4.5, "low-noise": 4.1}
	for i, tick := range bars.X.Ticks {
		got := bars.Series[i].Y[0]
		if math.Abs(got-want[tick.Label]) > 0.4 {
			t.Errorf("%s scores %.2f bits, want %.1f", tick.Label, got, want[tick.Label])
		}
	}
}
