package spectrum

import (
	"math"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestSpectrumOfTheControls(t *testing.T) {
	trial.Near(t, trial.Run(t, Lesson, "control:white"), "alpha", 0, 0.15)
	trial.Near(t, trial.Run(t, Lesson, "control:pink"), "alpha", 2, 0.15)
	trial.Says(t, "same at every frequency", Lesson, "control:white")
}

func TestGratingsPeakAtTheirFrequencyAlongEitherAxis(t *testing.T) {
	for _, along := range [][2]int{{1, 0}, {0, 1}} {
		file := trial.GreyFile(t, 256, 128, func(x, y int) float64 {
			return 0.5 + 0.4*math.Cos(2*math.Pi*float64(x*along[0]+y*along[1])/8)
		})
		trial.Near(t, trial.Run(t, Lesson, file), "peak_frequency", 0.125, 1e-9)
	}
}

func TestBordersDoNotFakeAPowerLaw(t *testing.T) {
	rng := random.New(1, "ramp")
	file := trial.GreyFile(t, 512, 512, func(x, _ int) float64 { return float64(x)/511 + 0.02*rng.NormFloat64() })
	trial.Between(t, trial.Run(t, Lesson, file), "alpha", -0.4, 0.4)
	trial.Between(t, trial.Run(t, Lesson, file, "window=off"), "alpha", 1, 4)
}
