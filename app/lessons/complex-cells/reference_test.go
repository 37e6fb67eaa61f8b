package complexcells

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestComplexCellsFromPooledICAMatchNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"f1_f0":       {Absolute: 1e-4},
		"f2_f0":       {Absolute: 0.12},
		"selectivity": {Absolute: 0.12},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		result := trial.MeanOverSeeds(t, Lesson, ref.Words(Lesson)...)
		ref.Check(t, result, tolerances)
		trial.Between(t, result, "orientation_difference", 0, 25)
	})
}
