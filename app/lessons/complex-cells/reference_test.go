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
