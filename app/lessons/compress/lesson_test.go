package compress

import (
	"testing"

	"peel/app/lessons/internal/trial"
)

func TestAtOneBitTheDCTBeatsPixelsAndMatchesPCA(t *testing.T) {
	result := trial.Run(t, Lesson)
	dct := result.Values["psnr_dct"]
	trial.Near(t, result, "psnr_dct", 32.6, 0.3)
	trial.Near(t, result, "psnr_pca", dct, 0.3)
	trial.Between(t, result, "psnr_pixels", 0, dct-6)
	for _, name := range []string{"rate_pixels", "rate_dct", "rate_pca"} {
		trial.Near(t, result, name, 1, 0.005)
	}
}

func TestABitGainsSixDecibelsAtHighRates(t *testing.T) {
	three := trial.Run(t, Lesson, "rate=3")
	four := trial.Run(t, Lesson, "rate=4")
	trial.Near(t, four, "psnr_dct", three.Values["psnr_dct"]+6.02, 0.4)
}

func TestWhiteNoiseHasNoBetterBasis(t *testing.T) {
	result := trial.Run(t, Lesson, "control:white")
	trial.Near(t, result, "psnr_dct", result.Values["psnr_pixels"], 0.1)
	trial.Near(t, result, "psnr_pca", result.Values["psnr_pixels"], 0.1)
	trial.Says(t, "hardly matters", Lesson, "control:white")
}

func TestARateOutOfReachGetsANote(t *testing.T) {
	// Black and white rings cannot cost more than one bit a pixel.
	file := trial.GreyFile(t, 256, 256, func(x, y int) float64 {
		ring := (x*x + 3*y*y) / 700
		return float64(ring % 2)
	})
	result := trial.Run(t, Lesson, file, "rate=3")
	trial.Between(t, result, "rate_pixels", 0, 1)
	if !trial.Noted(result, "Pixels can come no closer") {
		t.Errorf("the notes are %q", result.Notes)
	}
}
