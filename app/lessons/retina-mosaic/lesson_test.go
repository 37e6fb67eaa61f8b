package retinamosaic

import (
	"slices"
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestRetinaMosaicMatchesNumPyForFiveSeeds(t *testing.T) {
	for seed := range uint64(5) {
		r := trial.Request(t, Lesson)
		r.Seed += seed
		result := trial.ResultOf(t, r)
		trial.Between(t, result, "bits_optimum", 82, 91)
		trial.Between(t, result, "explained_closest", 0.65, 0.80)
		trial.Between(t, result, "explained_random", 0, 0.01)
		trial.Between(t, result, "explained_gaussian", 0.10, 0.15)
		trial.Between(t, result, "efficiency", 0.85, 0.94)
		trial.Between(t, result, "efficiency_gaussian", 0.30, 0.42)
		trial.Near(t, result, "redundancy_synthetic", 0.35, 0.05)
		trial.Near(t, result, "redundancy_closest", 0.27, 0.05)
		trial.Near(t, result, "modes_used", 89, 6)
		trial.Near(t, result, "bits_closest", result.Values["bits_optimum"], 0.005)
		trial.Near(t, result, "bits_random", result.Values["bits_optimum"], 0.005)
	}
}

func TestRetinaMosaicNeedsItsWeightBudget(t *testing.T) {
	result := trial.Run(t, Lesson, "weight_budget=off")
	trial.Near(t, result, "bits_optimum", 137, 3)
	trial.Near(t, result, "explained_closest", 0.35, 0.05)
	trial.Near(t, result, "efficiency", 0.56, 0.04)
}

func TestRetinaMosaicAgreementDependsOnAssumedScatter(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson, "scatter=0"), "explained_closest", 0.80, 0.05)
	trial.Near(t, trial.Run(t, Lesson, "scatter=0.6"), "explained_closest", 0.52, 0.05)
}

func TestRetinaMosaicClickChoosesTheCellUnderIt(t *testing.T) {
	picture := trial.FigureOf(t, trial.Draw(t, Lesson, "cell=0.3,0.7"), "closest").Images[0].Plane
	peak := slices.Index(picture.Pix, slices.Max(picture.Pix))
	x, y := float64(peak%picture.W)/float64(picture.W), float64(peak/picture.W)/float64(picture.H)
	if x < 0.2 || x > 0.4 || y < 0.6 || y > 0.8 {
		t.Errorf("the cell shown peaks at %.2f,%.2f", x, y)
	}
}
