package spectrum

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestSpectrumMatchesNumPy(t *testing.T) {
	for name, alpha := range map[string]float64{
		"astronaut":  2.70,
		"blossom":    2.49,
		"cameraman":  2.51,
		"cat":        2.95,
		"cliff":      2.70,
		"dandelions": 2.59,
		"dogs":       2.79,
		"fig":        3.01,
		"gravel":     1.79,
		"hillside":   2.31,
		"mountain":   2.28,
		"stream":     2.09,
	} {
		trial.Near(t, trial.Run(t, Lesson, "builtin:"+name), "alpha", alpha, 0.05)
	}
}
