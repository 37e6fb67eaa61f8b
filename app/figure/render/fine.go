package render

import (
	"image"
	"math"

	"peel/app/figure"
	"peel/models/signal/plane"
)

// tooFine reports whether img is a signed picture, such as a subband, whose detail
// would cancel if it were averaged down to size.
func tooFine(img figure.Image, x, y window, size image.Point) bool {
	const (
		leastReduction = 1.4
		probes         = 48
		// Values one screen pixel apart that correlate less than this mostly cancel.
		leastCorrelation = 0.25
	)
	p := img.Plane
	reduction := min(x.reduction(p.W, size.X), y.reduction(p.H, size.Y))
	lag := int(math.Round(max(reduction, 2)))
	if img.Lo != -img.Hi || reduction < leastReduction || lag >= min(p.W, p.H) {
		return false
	}
	// Half the lag also catches stripes whose period is the whole lag.
	offsets := []image.Point{{X: lag}, {Y: lag}, {X: lag / 2}, {Y: lag / 2}}
	for _, offset := range offsets {
		var product, power float32
		for row := 0; row < p.H-lag; row += max(p.H/probes, 1) {
			for column := 0; column < p.W-lag; column += max(p.W/probes, 1) {
				a, b := p.At(column, row), p.At(column+offset.X, row+offset.Y)
				product += a * b
				power += (a*a + b*b) / 2
			}
		}
		if product < leastCorrelation*power {
			return true
		}
	}
	return false
}

// scattered reduces p by taking, for each screen pixel, one value from a random
// place near it. That keeps the contrast, and turns moiré into grain (Cook 1986).
func scattered(p plane.Plane, x, y window, size image.Point) plane.Plane {
	out := plane.New(size.X, size.Y)
	stepX := (x.to - x.from) * float64(p.W) / float64(size.X)
	stepY := (y.to - y.from) * float64(p.H) / float64(size.Y)
	left, top := x.from*float64(p.W), y.from*float64(p.H)
	state := uint64(1) // Every frame takes the same places, so nothing flickers.
	for row := range size.Y {
		values := out.Row(row)
		for column := range values {
			state = state*6364136223846793005 + 1442695040888963407
			across := left + (float64(column)+jitter(state>>48))*stepX
			down := top + (float64(row)+jitter(state>>32))*stepY
			values[column] = p.At(min(max(int(across), 0), p.W-1), min(max(int(down), 0), p.H-1))
		}
	}
	return out
}

// jitter turns two random bytes into a triangular offset from −0.5 to 1.5.
func jitter(bits uint64) float64 { return float64(int(bits&255+bits>>8&255)+1)/256 - 0.5 }
