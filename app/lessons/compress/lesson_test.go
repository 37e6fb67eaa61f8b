package compress

import (
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/statistics/stats"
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

func TestOnGaussianImagesContextGainsNothing(t *testing.T) {
	for _, control := range []string{"control:white", "control:pink"} {
		result := trial.Run(t, Lesson, control)
		trial.Near(t, result, "psnr_context", result.Values["psnr_wavelet"], 0.15)
		trial.Says(t, "Not here", Lesson, control, "page=layers")
		trial.Says(t, "evenly", Lesson, control, "page=map")
	}
}

func photoOf(t *testing.T, words ...string) lesson.Image {
	t.Helper()
	photo, err := lesson.Open(t.Context(), trial.Cache, trial.Request(t, Lesson, words...).Used()[0])
	if err != nil {
		t.Fatal(err)
	}
	return photo
}

func TestEachLayerGainsAndTheLastBeatsJPEG2000(t *testing.T) {
	// OpenJPEG 2.5 on the same grey photo.
	peer := map[string][2]float64{"rate=0.25": {0.25, 30.75}, "rate=1": {1, 39.21}}
	for setting, point := range peer {
		result := trial.Run(t, Lesson, "builtin:cameraman", setting)
		trial.Between(t, result, "rate_context", 0.99*point[0], point[0])
		trial.Between(t, result, "rate_jpeg", 0.9*point[0], point[0])
		trial.Between(t, result, "psnr_wavelet", result.Values["psnr_jpeg"]+0.5, result.Values["psnr_context"]-0.5)
		trial.Between(t, result, "psnr_context", point[1]+0.35, point[1]+2)

		miss := stats.MeanSquaredError(result.Arrays["decoded"].Data, photoOf(t, "builtin:cameraman").Pix)
		trial.Near(t, result, "psnr_context", stats.PSNR(miss), 1e-3)
	}
}

func TestAJPEGsOwnGridGivesNoGain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "small.jpg")
	data, err := newJPEGCoder(photoOf(t, "builtin:cameraman").Plane, 0).encode(75)
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	photo := photoOf(t, path)
	moved := trial.GreyFile(t, photo.W-4, photo.H-4, func(x, y int) float64 { return float64(photo.At(x+4, y+4)) })
	own, shifted := trial.Run(t, Lesson, path), trial.Run(t, Lesson, moved)
	for _, name := range []string{"psnr_dct", "psnr_pca", "psnr_jpeg"} {
		trial.Near(t, own, name, shifted.Values[name], 1)
	}
}

func TestEveryPageIsPreviewed(t *testing.T) {
	trial.PreviewPages(t, trial.Request(t, Lesson, "builtin:cat", "rate=0.33", "focus=1,1"))
}

func TestASketchLooksAsItsPartOfTheWholeWill(t *testing.T) {
	photo := photoOf(t, "builtin:cameraman").Plane
	coders, err := newCoders(photo, 0)
	if err != nil {
		t.Fatal(err)
	}
	box := image.Rect(192, 96, 336, 240)
	part := photo.Crop(box)
	budget := bytesAt(0.3, len(photo.Pix))
	for l, c := range coders {
		data, coding := c.within(t.Context(), budget)
		whole, decoding := c.decode(data)
		sketch, length, sketching := c.sketch(t.Context(), part, budget)
		if err := errors.Join(coding, decoding, sketching); err != nil {
			t.Fatal(err)
		}
		got, want := pictures.PSNR(sketch, part), pictures.PSNR(whole.Crop(box), part)
		if math.Abs(got-want) > 1.5 || length > budget {
			t.Errorf("%s: %.1f dB in %d bytes, want %.1f in %d", layerNames[l].Text, got, length, want, budget)
		}
	}
}

func TestAFlawlessResultStaysOnThePlot(t *testing.T) {
	smooth := trial.GreyFile(t, 128, 128, func(x, y int) float64 { return float64(x*x+y*y) / 33000 })
	plot := trial.FigureOf(t, trial.Draw(t, Lesson, smooth, "page=curves"), "rate_distortion")
	marker := plot.Series[len(plot.Series)-1].Y[0]
	if marker < 60 || marker > plot.Y.Max {
		t.Errorf("the marker is at %.1f dB, and the axis ends at %g", marker, plot.Y.Max)
	}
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
