package pca

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

// NumPy uses every patch of the built-in photos, not a sample.
func TestPCAMatchesNumPy(t *testing.T) {
	tolerances := trial.Tolerances{
		"explained_first":   {Absolute: 0.003},
		"explained":         {Absolute: 0.002},
		"explained_cosines": {Absolute: 0.002},
		"fourier_overlap":   {Absolute: 0.02},
	}
	trial.EachReference(t, tolerances, func(t *testing.T, ref trial.Reference) {
		result := trial.Run(t, Lesson, ref.Words(Lesson)...)
		ref.Check(t, result, tolerances)
		trial.Between(t, result, "explained", result.Values["explained_cosines"], 1)
	})
}
