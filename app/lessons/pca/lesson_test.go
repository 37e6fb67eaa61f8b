package pca

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
)

func TestPCAFindsNoPreferredAxesInWhiteNoise(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Near(t, result, "explained", 6.0/64, 0.01)
	trial.Between(t, result, "fourier_overlap", 0, 0.6)
	for page, claim := range map[string]string{
		"pair":       "almost none",
		"components": "not Fourier",
		"variances":  "Almost equally",
	} {
		trial.Says(t, claim, Lesson, "control:white", "page="+page)
	}
}

func TestPCAWhitensAPairOnlyAfterRotatingIt(t *testing.T) {
	cloud := func(id string, words ...string) (r, varianceX, varianceY float64) {
		dots := trial.FigureOf(t, trial.Draw(t, Lesson, words...), id).Series[0]
		return stat.Correlation(dots.X, dots.Y, nil), stat.Variance(dots.X, nil), stat.Variance(dots.Y, nil)
	}
	r, _, _ := cloud("pixels")
	// Two unit variances with correlation r have the eigenvalues 1 + r and 1 − r.
	for id, want := range map[string][2]float64{"rotated": {1 + r, 1 - r}, "whitened": {1, 1}} {
		if left, x, y := cloud(id); r < 0.9 || math.Abs(left) > 0.001 || math.Abs(x-want[0]) > 0.005 || math.Abs(y-want[1]) > 0.005 {
			t.Errorf("%s: r goes from %.3f to %.3f, with variances %.3f and %.3f; want %.3f", id, r, left, x, y, want)
		}
	}
	if left, _, _ := cloud("whitened", "rotation=0"); math.Abs(left-r) > 0.001 {
		t.Errorf("stretching alone took r from %.3f to %.3f", r, left)
	}
}

func TestPCARebuildsBetterWithEachComponentAndExactlyWithAll(t *testing.T) {
	lost := math.Inf(1)
	for _, kept := range []string{"1", "6", "30", "64"} {
		rms := stats.RMS(trial.FigureOf(
			t, trial.Draw(t, Lesson, "builtin:cat", "page=rebuild", "components="+kept), "lost",
		).Images[0].Plane.Pix)
		if rms >= lost {
			t.Errorf("%s components lose %g, and fewer lost %g", kept, rms, lost)
		}
		lost = rms
	}
	if lost > 1e-6 {
		t.Errorf("all the components still lose %g", lost)
	}
}
