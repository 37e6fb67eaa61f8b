package spectrum

import (
	"fmt"
	"image"
	"math"
	"testing"

	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestTheControlsHaveTheirKnownExponents(t *testing.T) {
	white := trial.Run(t, Lesson, "control:white")
	trial.Near(t, white, "alpha", 0, 0.15)
	trial.Says(t, "same at every frequency", Lesson, "control:white")

	pink := trial.Run(t, Lesson, "control:pink")
	trial.Near(t, pink, "alpha", 2, 0.15)
}

func TestGratingsPeakAtTheirFrequencyAlongEitherAxis(t *testing.T) {
	const wavelength = 8
	for _, along := range []image.Point{image.Pt(1, 0), image.Pt(0, 1)} {
		file := trial.GreyFile(t, 256, 128, func(x, y int) float64 {
			position := float64(x*along.X + y*along.Y)
			return 0.5 + 0.4*math.Cos(2*math.Pi*position/wavelength)
		})
		result := trial.Run(t, Lesson, file)
		trial.Near(t, result, "peak_frequency", 1.0/wavelength, 1e-9)
	}
}

func TestBordersDoNotFakeAPowerLaw(t *testing.T) {
	// White noise on a ramp, which jumps between the left and right borders.
	rng := random.New(1, "ramp")
	file := trial.GreyFile(t, 512, 512, func(x, _ int) float64 {
		return float64(x)/511 + 0.02*rng.NormFloat64()
	})
	windowed := trial.Run(t, Lesson, file)
	trial.Between(t, windowed, "alpha", -0.4, 0.4)

	bare := trial.Run(t, Lesson, file, "window=off")
	trial.Between(t, bare, "alpha", 1, 4)
}

func TestAmongSeveralPhotosTheFirstKeepsItsOwnExponent(t *testing.T) {
	own := trial.Run(t, Lesson, "builtin:gravel").Values["alpha"]
	trial.Says(t, fmt.Sprintf("has α = %.2f", own), Lesson, "builtin:gravel", "builtin:cliff", "page=sample")

	alone := trial.Draw(t, Lesson, "builtin:gravel", "page=whiten").Sheet.Lead
	trial.Says(t, alone, Lesson, "builtin:gravel", "builtin:cliff", "page=whiten")
}

func TestASharedGradientDoesNotHideThatPhasesHoldThePicture(t *testing.T) {
	lit := func(purpose string) string {
		rng := random.New(1, purpose)
		return trial.GreyFile(t, 128, 128, func(_, y int) float64 {
			return 0.5 + 0.4*math.Cos(2*math.Pi*float64(y)/128) + 0.02*rng.NormFloat64()
		})
	}
	trial.Says(t, "Phases", Lesson, lit("a"), "other="+lit("b"), "page=phases")
}

func TestZoomingIntoABlankMiddleSaysSo(t *testing.T) {
	rng := random.New(1, "window")
	file := trial.GreyFile(t, 400, 400, func(x, y int) float64 {
		if image.Pt(x, y).In(image.Rect(80, 80, 320, 320)) {
			return 1
		}
		return rng.Float64()
	})
	trial.Says(t, "The middle is blank", Lesson, file, "page=zoom")
}
