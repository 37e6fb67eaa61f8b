package pixels

import (
	"math"
	"slices"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
)

func TestFourEqualStripesCostTwoBits(t *testing.T) {
	file := trial.GreyFile(t, 64, 40, func(x, _ int) float64 {
		stripe := x / 16
		return float64(20+50*stripe) / 255
	})
	// Flat stripes would pass for a frame.
	result := trial.Run(t, Lesson, file, "scene_only=off")
	wanted := map[string]float64{
		"entropy":          2,
		"entropy_remapped": 2,
		"darkest":          20,
		"lightest":         170,
		"width":            64,
		"height":           40,
	}
	for name, want := range wanted {
		trial.Near(t, result, name, want, 1e-9)
	}

	page := trial.Draw(t, Lesson, file, "scene_only=off", "range=60,80")
	lit := trial.FigureOf(t, page, "photo").Images[0].Lit
	share := stats.Mean(lit.Pix)
	if share != 0.25 || lit.At(20, 5) != 1 {
		t.Errorf("the second stripe's range lights %g of the photo", share)
	}
}

func TestThePictureSurvivesANewHistogram(t *testing.T) {
	own := trial.Run(t, Lesson, "remap=none")
	trial.Near(t, own, "r_remapped", 1, 1e-5)

	// The square of a uniform variable correlates √15/4 with it.
	ramp := trial.GreyFile(t, 512, 40, func(x, _ int) float64 { return float64(x) / 511 })
	squared := trial.Run(t, Lesson, ramp, "remap=none", "gamma=2")
	trial.Near(t, squared, "r_remapped", math.Sqrt(15)/4, 0.001)
}

func TestShufflingKeepsTheHistogramAndLosesThePicture(t *testing.T) {
	page := trial.Draw(t, Lesson, "page=shuffle")
	before := trial.FigureOf(t, page, "shuffle-histogram_before").Series[0]
	after := trial.FigureOf(t, page, "histogram_shuffled").Series[0]
	if !slices.Equal(before.Y, after.Y) {
		t.Error("shuffling changed the histogram")
	}

	photo := trial.FigureOf(t, page, "shuffle-original").Images[0].Plane
	shuffled := trial.FigureOf(t, page, "shuffled").Images[0].Plane
	r := stats.Correlation(photo.Pix, shuffled.Pix)
	if math.Abs(r) > 0.01 {
		t.Errorf("the shuffled picture correlates %.3f with the photo", r)
	}
}
