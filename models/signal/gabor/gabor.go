// Package gabor fits Gabor functions, stripes under a Gaussian envelope, to
// square patches. They describe the receptive fields of simple cells in primary
// visual cortex (Jones & Palmer 1987):
//
//	g = exp(−u²/2σx² − v²/2σy²)·(a·cos 2πfu + b·sin 2πfu)
//
// u runs across the stripes and v along them, both from the centre.
package gabor

import (
	"math"

	"peel/models/signal/plane"
)

// Gabor is a Gabor function. Lengths are in pixels.
type Gabor struct {
	X         float64 // the centre's column
	Y         float64 // the centre's row
	Angle     float64 // the direction of u, in radians from rightward to downward
	Frequency float64 // f, in cycles per pixel
	Width     float64 // σx
	Length    float64 // σy
	Even      float64 // a
	Odd       float64 // b
}

// Image returns the function on a side×side patch.
func (g Gabor) Image(side int) plane.Plane {
	sin, cos := math.Sincos(g.Angle)
	return plane.FromFunc(side, side, func(x, y int) float64 {
		dx := float64(x) - g.X
		dy := float64(y) - g.Y
		u := dx*cos + dy*sin
		v := dy*cos - dx*sin
		odd, even := math.Sincos(2 * math.Pi * g.Frequency * u)
		envelope := math.Exp(-u*u/(2*g.Width*g.Width) - v*v/(2*g.Length*g.Length))
		stripes := g.Even*even + g.Odd*odd
		return envelope * stripes
	})
}

// Orientation returns the stripes' degrees anticlockwise from vertical, from 0 to 180.
func (g Gabor) Orientation() float64 {
	clockwise := math.Mod(g.Angle*180/math.Pi, 180)
	return math.Mod(180-clockwise, 180)
}

// Shape returns Ringach's (2002) coordinates: the envelope's width and length
// in periods of the stripes. Blobs lie near the origin.
func (g Gabor) Shape() (nx, ny float64) { return g.Width * g.Frequency, g.Length * g.Frequency }

// Fit is the Gabor function nearest to a patch scaled to unit length.
type Fit struct {
	Gabor
	// R2 is the fraction of the patch's energy that it explains.
	R2 float64
}

// Reliable reports whether the fit's shape means much: it is close, and centred
// at least a pixel inside a patch of this side.
func (f Fit) Reliable(side int) bool {
	inside := min(f.X, f.Y) >= 1 && max(f.X, f.Y) <= float64(side-2)
	return f.R2 > 0.7 && inside
}
