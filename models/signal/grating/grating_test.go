package grating

import (
	"math"
	"testing"

	"peel/models/numeric/random"
)

func TestPaintingMatchesTheFormula(t *testing.T) {
	rng := random.New(1, "gratings")
	for i := range 30 {
		side := 5 + rng.IntN(40)
		phase := 7 * rng.Float64()
		g := Grating{
			Frequency: rng.Float64() / 2,
			Degrees:   360 * rng.Float64(),
			Diameter:  float64(i%3) * 6,
			Outside:   i%2 == 0,
		}
		sin, cos := math.Sincos(g.Degrees * math.Pi / 180)
		picture := Centred(side).Image(g, phase)
		middle := float64(side-1) / 2
		for pixel, got := range picture.Pix {
			right := float64(pixel%side) - middle
			up := middle - float64(pixel/side)
			mask := min(max(g.Diameter/2-math.Hypot(right, up)+0.5, 0), 1)
			if g.Diameter == 0 {
				mask = 1
			} else if g.Outside {
				mask = 1 - mask
			}
			want := mask * math.Cos(2*math.Pi*g.Frequency*(right*cos+up*sin)-phase)
			if math.Abs(float64(got)-want) > 1e-5 {
				t.Fatalf("%+v has %g at (%g, %g), want %g", g, got, right, up, want)
			}
		}
	}
}
