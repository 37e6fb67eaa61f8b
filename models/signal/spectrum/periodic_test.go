package spectrum

import (
	"image"
	"math"
	"testing"

	"peel/models/numeric/random"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// laplacian sums a pixel's differences from its neighbours, with or without those beyond the border.
func laplacian(p plane.Plane, at image.Point, wraps bool) (sum float64) {
	bounds := image.Rect(0, 0, p.W, p.H)
	for _, way := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		next := at.Add(way)
		if wraps || next.In(bounds) {
			next = next.Mod(bounds)
			sum += float64(p.At(next.X, next.Y) - p.At(at.X, at.Y))
		}
	}
	return sum
}

// Moisan's theorem: only one image has the original's mean, and on a torus the Laplacian that it has on a plane.
func TestThePeriodicPartHasTheOriginalsLaplacianOnATorus(t *testing.T) {
	rng := random.New(1, "periodic")
	for _, size := range []image.Point{{32, 24}, {17, 31}, {2, 9}} {
		p := plane.FromFunc(size.X, size.Y, func(x, y int) float64 { return float64(x-y)/10 + rng.Float64() })
		for _, periodic := range []plane.Plane{Periodic(p), ForwardPeriodic(p).Image()} {
			worst := math.Abs(stats.Mean(periodic.Pix) - stats.Mean(p.Pix))
			for i := range p.Pix {
				at := image.Pt(i%p.W, i/p.W)
				worst = max(worst, math.Abs(laplacian(periodic, at, true)-laplacian(p, at, false)))
			}
			if !(worst < 1e-4) {
				t.Errorf("at %v it misses by %g", size, worst)
			}
		}
	}
}
