package pixels

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestHistogramsMatchNumPy(t *testing.T) {
	trial.MatchReferences(t, Lesson, trial.Tolerances{
		"entropy":          {Absolute: 0.01},
		"entropy_remapped": {Absolute: 0.02},
		"r_remapped":       {Absolute: 0.001},
		"bits_straight":    {Absolute: 0.02},
		"bits_optimal":     {Absolute: 0.02},
	})
}
