package complexcells

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestPairsAreNotInQuadrature(t *testing.T) {
	trial.Near(t, trial.MeanOverSeeds(t, Lesson, "group=2"), "f2_f0", 0.69, 0.12)
}

func TestSlowFeaturesIgnorePhase(t *testing.T) {
	result := trial.Run(t, Lesson, "model=slow")
	trial.Near(t, result, "delta", 0.12, 0.03)
	trial.Between(t, result, "f1_f0", 0, 0.15)
	trial.Between(t, result, "f2_f0", 0, 0.15)
}

func TestCellsAreUntunedAfterWhiteNoise(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Between(t, result, "selectivity", 0, 0.22)
	trial.Between(t, result, "orientation_difference", 30, 60)
	trial.Says(t, "no complex cell", Lesson, "control:white")
}
