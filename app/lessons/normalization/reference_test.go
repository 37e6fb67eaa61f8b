package normalization

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestNormalizationWeightsMatchNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"samples":        {Absolute: 0},
		"cost":           {Absolute: 0.01},
		"mean_ratio":     {Absolute: 0.001},
		"sigma":          {Absolute: 0.001},
		"bits_before":    {Absolute: 0.01},
		"bits_after":     {Absolute: 0.003},
		"weight_oblique": {Absolute: 0.02},
		"weight_ends":    {Absolute: 0.02},
		"weight_coarser": {Absolute: 0.02},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		result := trial.Run(t, Lesson, ref.Words(Lesson)...)
		ref.Check(t, result, tolerances)
		trial.Between(t, result, "weight_other", 0, 0.01)
		trial.Between(t, result, "bits_after", 0, result.Values["bits_before"]/10)
	})
}
