package sparse

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestEdgesNeedAPenaltySharperThanASquare(t *testing.T) {
	sharp := trial.Run(t, Lesson, "p=0.5")
	soft := trial.Run(t, Lesson, "p=1.75")
	square := trial.Run(t, Lesson, "p=2")
	trial.Between(t, sharp, "gabor_r2", 0.9, 1)
	trial.Between(t, soft, "gabor_r2", 0.9, 1)
	trial.Between(t, square, "gabor_r2", 0, 0.45)
	trial.Between(t, sharp, "active", 1, 28)
	trial.Near(t, soft, "active", 144, 0.1)
}

// A Gabor function explains about 0.2 of an 8×8 patch of noise.
func TestLeavesNoAtomAsNoiseUnderAStrongPenalty(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "patch=8", "atoms=128", "lambda=5"), "gabor_r2_worst", 0.6, 1)
}

func TestFindsNoEdgesInWhiteNoise(t *testing.T) {
	trial.Between(t, trial.Run(t, Lesson, "control:white"), "gabor_r2", 0, 0.45)
	trial.Says(t, "no local oriented atoms", Lesson, "control:white")
}
