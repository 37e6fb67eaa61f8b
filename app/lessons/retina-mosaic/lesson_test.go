package retinamosaic

import (
	"slices"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/retina/mosaic"
)

func TestNeedsItsWeightBudget(t *testing.T) {
	result := trial.Run(t, Lesson, "weight_budget=off")
	trial.Near(t, result, "bits_optimum", 137, 3)
	trial.Near(t, result, "explained_closest", 0.35, 0.05)
	trial.Near(t, result, "efficiency", 0.56, 0.04)
}

func TestAgreementDependsOnAssumedScatter(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson, "scatter=0"), "explained_closest", 0.80, 0.05)
	trial.Near(t, trial.Run(t, Lesson, "scatter=0.6"), "explained_closest", 0.52, 0.05)
}

func TestClickChoosesTheCellUnderIt(t *testing.T) {
	picture := trial.FigureOf(t, trial.Draw(t, Lesson, "page=closest", "cell=0.3,0.7"), "closest").Images[0].Plane
	peak := slices.Index(picture.Pix, slices.Max(picture.Pix))
	x, y := float64(peak%picture.W)/float64(picture.W), float64(peak/picture.W)/float64(picture.H)
	if x < 0.2 || x > 0.4 || y < 0.6 || y > 0.8 {
		t.Errorf("the cell shown peaks at %.2f,%.2f", x, y)
	}
}

func TestShortWiresMakeSurroundsWithoutAnyDrawnCell(t *testing.T) {
	// With no limit on the weights, nothing of the synthetic cells reaches the optimum.
	drawn := trial.Run(t, Lesson, "weight_budget=off")
	plain := trial.Run(t, Lesson, "weight_budget=off", "surround=0", "scatter=0")
	trial.Between(t, drawn, "wired_surround_cells", 0.9*mosaic.CellCount, mosaic.CellCount)
	trial.Near(t, plain, "wired_radius", drawn.Values["wired_radius"], 0)
	trial.Says(t, "A centre-surround mosaic", Lesson)
}
