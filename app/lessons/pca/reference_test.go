package pca

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

// NumPy used every patch of the built-in photos, not a sample.
func TestPCAMatchesNumPy(t *testing.T) {
	result := trial.Run(t, Lesson)
	trial.Near(t, result, "explained_first", 0.8986, 0.003)
	trial.Near(t, result, "explained", 0.9656, 0.002)
	trial.Near(t, result, "explained_cosines", 0.9649, 0.002)
	trial.Near(t, result, "fourier_overlap", 0.919, 0.02)
	trial.Between(t, result, "explained", result.Values["explained_cosines"], 1)
}
