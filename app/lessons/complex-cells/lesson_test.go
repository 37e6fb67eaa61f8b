package complexcells

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestComplexCellsFromPooledICAMatchNumPy(t *testing.T) {
	for setting, want := range map[string]struct{ ripple, selectivity float64 }{
		"group=8":           {0.29, 0.77},
		"group=4":           {0.42, 0.79},
		"model=topographic": {0.26, 0.62},
	} {
		result := trial.MeanOverSeeds(t, Lesson, setting)
		trial.Near(t, result, "f1_f0", 0, 1e-4)
		trial.Near(t, result, "f2_f0", want.ripple, 0.12)
		trial.Near(t, result, "selectivity", want.selectivity, 0.12)
		trial.Between(t, result, "orientation_difference", 0, 25)
	}
}

func TestComplexCellsInPairsAreNotInQuadrature(t *testing.T) {
	trial.Near(t, trial.MeanOverSeeds(t, Lesson, "group=2"), "f2_f0", 0.69, 0.12)
}

func TestComplexCellsFromSlownessIgnorePhase(t *testing.T) {
	result := trial.Run(t, Lesson, "model=slow")
	trial.Near(t, result, "delta", 0.12, 0.03)
	trial.Between(t, result, "f1_f0", 0, 0.15)
	trial.Between(t, result, "f2_f0", 0, 0.15)
}

func TestComplexCellsAreUntunedAfterWhiteNoise(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Between(t, result, "selectivity", 0, 0.22)
	trial.Between(t, result, "orientation_difference", 30, 60)
	trial.Says(t, "no complex cell", Lesson, "control:white")
}
