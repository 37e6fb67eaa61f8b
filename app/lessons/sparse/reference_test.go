package sparse

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestSparseMatchesNumPy(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Near(t, result, "energy", 59.7, 2)
	trial.Near(t, result, "active", 28, 3)
	trial.Near(t, result, "snr", 8.5, 0.5)
	trial.Near(t, result, "gabor_r2", 0.95, 0.04)
	trial.Near(t, result, "shape_nx", 0.37, 0.1)
	trial.Near(t, result, "shape_ny", 0.69, 0.1)
	trial.Near(t, trial.Run(t, Lesson, "atoms=288"), "energy", 54.4, 2)
}
