package pca

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"peel/app/figure"
	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
)

func TestWhiteNoiseHasNoPreferredAxes(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Near(t, result, "explained", 6.0/64, 0.01)
	trial.Between(t, result, "fourier_overlap", 0, 0.6)
	trial.Says(t, "almost none", Lesson, "control:white", "page=pair")
	trial.Says(t, "not Fourier", Lesson, "control:white", "page=components")
	trial.Says(t, "Almost equally", Lesson, "control:white", "page=variances")
}

func TestAPairIsWhitenedOnlyAfterItIsRotated(t *testing.T) {
	dotsOf := func(id string, words ...string) figure.Series {
		page := trial.Draw(t, Lesson, words...)
		return trial.FigureOf(t, page, id).Series[0]
	}
	pixels := dotsOf("pixels")
	r := stat.Correlation(pixels.X, pixels.Y, nil)
	if r < 0.9 {
		t.Errorf("the pixels correlate only %.3f", r)
	}

	// Two unit variances with correlation r have the eigenvalues 1 + r and 1 − r.
	wanted := map[string][]float64{
		"rotated":  {1 + r, 1 - r},
		"whitened": {1, 1},
	}
	for id, want := range wanted {
		dots := dotsOf(id)
		left := stat.Correlation(dots.X, dots.Y, nil)
		if math.Abs(left) > 0.001 {
			t.Errorf("%s: r goes from %.3f to %.3f", id, r, left)
		}
		x := stat.Variance(dots.X, nil)
		y := stat.Variance(dots.Y, nil)
		if math.Abs(x-want[0]) > 0.005 || math.Abs(y-want[1]) > 0.005 {
			t.Errorf("%s: the variances are %.3f and %.3f, want %.3f", id, x, y, want)
		}
	}

	stretched := dotsOf("whitened", "rotation=0")
	left := stat.Correlation(stretched.X, stretched.Y, nil)
	if math.Abs(left-r) > 0.001 {
		t.Errorf("stretching alone took r from %.3f to %.3f", r, left)
	}
}

func TestRebuildingImprovesWithEachComponentAndIsExactWithAll(t *testing.T) {
	previous := math.Inf(1)
	for _, kept := range []string{"1", "6", "30", "64"} {
		page := trial.Draw(t, Lesson, "builtin:cat", "page=rebuild", "components="+kept)
		lost := trial.FigureOf(t, page, "lost").Images[0].Plane
		rms := stats.RMS(lost.Pix)
		if rms >= previous {
			t.Errorf("%s components lose %g, and fewer lost %g", kept, rms, previous)
		}
		previous = rms
	}
	if previous > 1e-6 {
		t.Errorf("all the components still lose %g", previous)
	}
}
