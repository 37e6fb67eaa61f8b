package conditional

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/trial"
)

func TestPhotosFlareAndNoiseDoesNot(t *testing.T) {
	photo := trial.Run(t, Lesson)
	trial.Between(t, photo, "flare_before", 1.8, 3)
	trial.Between(t, photo, "flare_after", 0.85, histograms.Flaring)
	trial.Near(t, trial.Run(t, Lesson, "distance=10"), "flare_after", 1, 0.15)
	trial.Says(t, "Yes, its size", Lesson)

	for _, control := range []string{"control:white", "control:phases"} {
		noise := trial.Run(t, Lesson, control)
		trial.Near(t, noise, "flare_before", 1, 0.1)
		trial.Says(t, "no clear bow-tie", Lesson, control)
	}
}

func TestDivisionLeavesTheTiltOfOverlappingFilters(t *testing.T) {
	words := []string{"control:white", "neighbour=orientation", "angle=45"}
	result := trial.Run(t, Lesson, words...)
	trial.Near(t, result, "correlation", 0.56, 0.02)
	trial.Near(t, result, "bits_before", 0.27, 0.04)
	trial.Near(t, result, "bits_after", 0.27, 0.04)
	trial.Says(t, "tilts the ridge", Lesson, words...)
}

func TestTheCurveLiesOnTheDrawnColumns(t *testing.T) {
	for _, photo := range lesson.Words(lesson.BuiltinSet()) {
		plot := trial.FigureOf(t, trial.Draw(t, Lesson, photo), "bowtie")
		fit := trial.Run(t, Lesson, photo).Values
		columns := plot.Series[0]
		var ratios []float64
		for i, x := range columns.X[:histograms.BowTieBins] {
			if math.Abs(x) > 0.75*plot.X.Max {
				ratios = append(ratios, math.Sqrt(fit["weight"]*x*x+fit["sigma"]*fit["sigma"])/columns.Y[i])
			}
		}
		// A single column may hold only a few edges, so each wing is judged by its mean.
		left := stat.Mean(ratios[:len(ratios)/2], nil)
		right := stat.Mean(ratios[len(ratios)/2:], nil)
		if min(left, right) < 0.8 || max(left, right) > 1.25 || fit["fit_miss"] > 1.25 {
			t.Errorf("on %s the curve is %.2f times the outer columns", photo, ratios)
		}
	}
}

func TestACurveThatMissesSaysSo(t *testing.T) {
	// In a grating of constant amplitude, a strong L₂ means a weak L₁, which no such curve can follow.
	file := trial.GreyFile(t, 300, 200, func(x, _ int) float64 { return 0.5 + 0.4*math.Cos(0.7771*float64(x)) })
	trial.Says(t, "The curve fails", Lesson, file)
}

func TestATiltThatThePhotoCausesIsNotBlamedOnTheFilters(t *testing.T) {
	oblique := trial.GreyFile(t, 200, 200, func(x, y int) float64 { return 0.5 + 0.4*math.Cos(0.55*float64(x+y)) })
	for _, page := range []string{"page=bowtie", "page=joint"} {
		trial.Says(t, "a pattern in the image", Lesson, oblique, "neighbour=orientation", page)
		trial.Says(t, "overlap", Lesson, "control:white", "distance=4", page)
	}
}
