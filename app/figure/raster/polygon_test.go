package raster

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/vector"

	"peel/app/figure/pen"
)

func TestPolygonsCoverWhatTheLibrarysRasteriserDoes(t *testing.T) {
	const width, height = 520, 40 // Above 512 pixels the library works in floating point.
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 40 {
		outline := make([]pen.Point, 3+rng.IntN(8))
		library := vector.NewRasterizer(width, height)
		for i := range outline {
			p := pen.Point{X: width * rng.Float64(), Y: 2*height*rng.Float64() - height/2}
			if trial%2 == 0 { // Level and upright edges, on the borders of pixels.
				p = pen.Point{X: float64(130 * rng.IntN(5)), Y: float64(10 * rng.IntN(5))}
			}
			outline[i] = p
			if i == 0 {
				library.MoveTo(float32(p.X), float32(p.Y))
			}
			library.LineTo(float32(p.X), float32(p.Y))
		}
		library.ClosePath()
		want := image.NewAlpha(library.Bounds())
		library.Draw(want, want.Rect, image.Opaque, image.Point{})

		got := image.NewRGBA(want.Rect)
		c := New(got, 1)
		c.SetColor(color.White)
		c.fillPolygon(outline)
		for i, cover := range want.Pix {
			difference := int(got.Pix[4*i]) - int(cover)
			if difference < -1 || difference > 1 {
				t.Fatalf("%v covers pixel %d by %d, want %d", outline, i, got.Pix[4*i], cover)
			}
		}
	}
}
