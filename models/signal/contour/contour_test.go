package contour

import (
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
)

func TestARingHasAnOuterAndAnInnerCircle(t *testing.T) {
	radius := func(x, y float64) float64 { return math.Hypot(x-20.3, y-15.6) }
	ring := plane.FromFunc(40, 32, func(x, y int) float64 {
		return -math.Abs(radius(float64(x), float64(y)) - 9)
	})
	loops := Trace(ring, -3)
	if len(loops) != 2 {
		t.Fatalf("found %d loops, want 2", len(loops))
	}
	for k, want := range []float64{12, 6} {
		for i, x := range loops[k].X {
			r := radius(x, loops[k].Y[i])
			if math.Abs(r-want) > 0.03 {
				t.Fatalf("loop %d has a point at radius %.3f, want %g", k, r, want)
			}
		}
	}
}

func TestLoopsCloseAndCrossEveryBoundaryOnce(t *testing.T) {
	rng := random.New(1, "noise")
	for range 50 {
		w := 1 + rng.IntN(9)
		h := 1 + rng.IntN(9)
		p := plane.FromFunc(w, h, func(int, int) float64 { return rng.NormFloat64() })
		above := func(x, y int) bool { return x >= 0 && y >= 0 && x < p.W && y < p.H && p.At(x, y) > 0 }
		boundaries := 0
		for y := -1; y < p.H; y++ {
			for x := -1; x < p.W; x++ {
				for _, neighbour := range []bool{above(x+1, y), above(x, y+1)} {
					if neighbour != above(x, y) {
						boundaries++
					}
				}
			}
		}
		for _, loop := range Trace(p, 0) {
			last := len(loop.X) - 1
			boundaries -= last
			if loop.X[0] != loop.X[last] || loop.Y[0] != loop.Y[last] {
				t.Fatalf("an open loop: %v", loop)
			}
		}
		if boundaries != 0 {
			t.Fatalf("%d boundaries were missed in %v", boundaries, p)
		}
	}
}
