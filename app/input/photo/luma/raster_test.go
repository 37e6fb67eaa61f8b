package luma

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"peel/app/input/photo/colour"
	"peel/models/signal/plane"
)

func noise(w, h int) plane.Plane {
	rng := rand.New(rand.NewPCG(1, 2))
	return plane.FromFunc(w, h, func(int, int) float64 { return float64(rng.IntN(2)) })
}

func TestReducingByBandsEqualsReducingTheWhole(t *testing.T) {
	for _, size := range []image.Point{{700, 500}, {257, 256}, {300, 1031}, {5000, 3}, {1, 900}, {40, 30}} {
		whole := noise(size.X, size.Y)
		got, err := Raster{
			W: whole.W,
			H: whole.H,
			Luminance: func(dst []float32, y int) {
				copy(dst, whole.Row(y))
			},
		}.Fit(t.Context(), 256)
		want := whole.Fit(256)
		if err != nil || got.W != want.W || !slices.EqualFunc(got.Pix, want.Pix, func(got, want float32) bool {
			return math.Abs(float64(got-min(max(want, 0), 1))) < 1e-5
		}) {
			t.Errorf("%v differs (%v)", size, err)
		}
	}
}

func TestTurnsCompose(t *testing.T) {
	p := noise(7, 5)
	for first := 1; first <= 8; first++ {
		for second := 1; second <= 8; second++ {
			a, b := EXIFTurn(first), EXIFTurn(second)
			once := a.Then(b).Apply(p.Clone())
			twice := b.Apply(a.Apply(p.Clone()))
			if once.W != twice.W || !slices.Equal(once.Pix, twice.Pix) {
				t.Errorf("%d then %d", first, second)
			}
		}
	}
}

func TestYCbCrAgreesWithTheStandardLibraryAtEverySubsampling(t *testing.T) {
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		img := image.NewYCbCr(image.Rect(0, 0, 37, 21), ratio)
		rng := rand.NewChaCha8([32]byte{})
		for _, samples := range [][]byte{img.Y, img.Cb, img.Cr} {
			_, _ = rng.Read(samples) // It never fails.
		}
		got, _ := FromYCbCr(img).Raster(JPEGCoding, colour.Linear()).Fit(t.Context(), 256)
		for i, v := range got.Pix {
			c := img.YCbCrAt(i%got.W, i/got.W)
			r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
			want := 0.2126*float64(r) + 0.7152*float64(g) + 0.0722*float64(b)
			if math.Abs(255*float64(v)-want) > 1.001 {
				t.Fatalf("%v: %v gives %.2f grey levels, want %.2f", ratio, c, 255*v, want)
			}
		}
	}
}
