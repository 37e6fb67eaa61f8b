package normalization

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestNormalizationWeightsMatchNumPy(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Near(t, result, "samples", 35744, 0)
	trial.Near(t, result, "cost", -3.122, 0.01)
	trial.Near(t, result, "mean_ratio", 1, 0.001)
	trial.Near(t, result, "sigma", 0.0198, 0.001)
	trial.Near(t, result, "weight_oblique", 0.25, 0.02)
	trial.Near(t, result, "weight_ends", 0.106, 0.02)
	trial.Near(t, result, "weight_coarser", 0.16, 0.02)
	trial.Between(t, result, "weight_other", 0, 0.01)
	trial.Between(t, result, "bits_after", 0, result.Values["bits_before"]/10)
}
