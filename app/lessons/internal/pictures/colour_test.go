package pictures

import (
	"image"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

func TestDoublingIsResizingWithATent(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {8, 6}, {33, 17}} {
		whole := spectrum.WhiteNoise(random.New(1, "doubled"), size.X, size.Y)
		half := Halved(whole)
		want := half.Resize(2*half.W, 2*half.H, plane.Tent).Crop(image.Rectangle{Max: size})
		psnr := PSNR(Doubled(half, whole), want)
		if psnr < 120 {
			t.Errorf("%v: they agree to only %.0f dB", size, psnr)
		}
	}
}

func TestARampSurvivesHalvingAndDoublingAwayFromItsEdges(t *testing.T) {
	const edge = 2
	for _, size := range []image.Point{{16, 12}, {33, 17}} {
		ramp := plane.New(size.X, size.Y)
		for i := range ramp.Pix {
			ramp.Pix[i] = float32(i%size.X+2*(i/size.X)) / 100
		}
		psnr := PSNR(Doubled(Halved(ramp), ramp).Trim(edge), ramp.Trim(edge))
		if psnr < 120 {
			t.Errorf("%v: it comes back to only %.0f dB", size, psnr)
		}
	}
}
