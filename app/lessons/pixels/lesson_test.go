package pixels

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
)

func TestPixelsOfFourEqualStripesCostTwoBits(t *testing.T) {
	file := trial.GreyFile(t, 64, 40, func(x, _ int) float64 { return float64(20+x/16*50) / 255 })
	result := trial.Run(t, Lesson, file)
	for name, want := range map[string]float64{
		"entropy":          2,
		"entropy_remapped": 2,
		"darkest":          20,
		"lightest":         170,
		"width":            64,
		"height":           40,
	} {
		trial.Near(t, result, name, want, 1e-9)
	}
	lit := trial.FigureOf(t, trial.Draw(t, Lesson, file, "range=60,80"), "photo").Images[0].Lit
	if stats.Mean(lit.Pix) != 0.25 || lit.At(20, 5) != 1 {
		t.Errorf("the second stripe's range lights %g of the photo", stats.Mean(lit.Pix))
	}
}

func TestPixelsKeepThePictureUnderANewHistogram(t *testing.T) {
	equalised := trial.Run(t, Lesson)
	trial.Near(t, equalised, "entropy", 7.11, 0.01)
	// From SciPy's rankdata. Burnt-out whites are ties, which keep the entropy under 8.
	trial.Near(t, equalised, "entropy_remapped", 7.978, 0.002)
	trial.Near(t, equalised, "r_remapped", 0.8776, 0.001)
	trial.Near(t, trial.Run(t, Lesson, "remap=match", "other=builtin:cliff"), "entropy_remapped", 6.74, 0.02)
	trial.Near(t, trial.Run(t, Lesson, "remap=none"), "r_remapped", 1, 1e-5)
	// The square of a uniform variable correlates √15/4 with it.
	ramp := trial.GreyFile(t, 512, 40, func(x, _ int) float64 { return float64(x) / 511 })
	trial.Near(t, trial.Run(t, Lesson, ramp, "remap=none", "gamma=2"), "r_remapped", math.Sqrt(15)/4, 0.001)
}

func TestPixelsKeepTheHistogramWhenShuffled(t *testing.T) {
	page := trial.Draw(t, Lesson, "page=shuffle")
	if !slices.Equal(trial.FigureOf(t, page, "histogram_before").Series[0].Y, trial.FigureOf(t, page, "histogram_shuffled").Series[0].Y) {
		t.Error("shuffling changed the histogram")
	}
	r := stats.Correlation(
		trial.FigureOf(t, page, "original").Images[0].Plane.Pix,
		trial.FigureOf(t, page, "shuffled").Images[0].Plane.Pix,
	)
	if math.Abs(r) > 0.01 {
		t.Errorf("the shuffled picture correlates %.3f with the photo", r)
	}
}

func TestPixelsCumulativeCurveFillsSixteenLevels(t *testing.T) {
	pooled := make([]float64, 16)
	for _, photo := range lesson.Words(lesson.BuiltinSet()) {
		trial.Near(t, trial.Run(t, Lesson, photo), "bits_optimal", 4, 0.02)
		floats.Add(pooled, trial.FigureOf(t, trial.Draw(t, Lesson, photo, "page=response"), "straight_use").Series[0].Y)
	}
	bits := stats.Entropy(pooled)
	if math.Abs(bits-3.44) > 0.1 {
		t.Errorf("over all the photos a straight line carries %.2f bits; NumPy gives 3.44", bits)
	}
}
