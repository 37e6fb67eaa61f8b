package complexcells

import (
	"math"
	"strings"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/bases/probe"
)

func TestPairsAreNotInQuadrature(t *testing.T) {
	trial.Near(t, trial.MeanOverSeeds(t, Lesson, "model=subspace", "group=2"), "f2_f0", 0.69, 0.12)
}

func TestSlowFeaturesIgnorePhase(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Near(t, result, "delta", 0.12, 0.03)
	trial.Between(t, result, "f1_f0", 0, 0.15)
	trial.Between(t, result, "f2_f0", 0, 0.15)
}

func TestCellsAreUntunedAfterWhiteNoise(t *testing.T) {
	result := trial.Run(t, Lesson, "model=subspace", "control:white")
	trial.Between(t, result, "selectivity", 0, 0.22)
	trial.Between(t, result, "orientation_difference", 30, 60)
	trial.Says(t, "no complex cell", Lesson, "model=subspace", "control:white")
}

func TestSlowFeaturesCreditTheMovement(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "control:white"), "f2_f0", 0, 0.15)
	trial.Says(t, "The movement teaches this", Lesson)
}

func TestTheCellShownIsTypicalAndNotTheBest(t *testing.T) {
	var cells tunings
	for _, ripple := range []float64{0.05, 0.9, 0.4, 0.3, 0.6} {
		cell := probe.Tuning{ByOrientation: []float64{1, 0.5, 0, 0.5}}
		for phase := range probe.Phases {
			cell.ByPhase = append(cell.ByPhase, 1+ripple*math.Cos(4*math.Pi*float64(phase)/probe.Phases))
		}
		cells = append(cells, cell)
	}
	if cells.typical() != 2 {
		t.Errorf("cell %d is shown", cells.typical())
	}
}

func TestSubspacesRefuseAPictureOfOneEdge(t *testing.T) {
	halves := trial.GreyFile(t, 260, 200, func(x, _ int) float64 { return float64(x / 130) })
	_, err := trial.Request(t, Lesson, "model=subspace", halves).Run(t.Context(), nil)
	if err == nil || !strings.Contains(err.Error(), "span a space of dimension") {
		t.Errorf("got %v", err)
	}
}
