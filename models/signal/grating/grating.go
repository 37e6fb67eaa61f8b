// Package grating paints the sinusoidal stripes with which model neurons are probed.
package grating

import (
	"math"
	"sync"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Grating is the shape mask·cos(2πf·u − ψ), at any phase ψ. u runs across the
// stripes from the middle of the screen, and they drift along it as ψ grows.
type Grating struct {
	// Frequency is in cycles per pixel.
	Frequency float64
	// Degrees are anticlockwise from vertical.
	Degrees float64
	// Diameter limits it to a disc, or with Outside to all but that disc. Zero
	// fills the screen.
	Diameter float64
	Outside  bool
}

// Screen is a square of pixels to paint on. It is safe for concurrent use.
type Screen struct {
	side      int
	middle    float64
	distances func() plane.Plane
}

// NewScreen returns a side×side screen whose middle is the point (middle, middle).
func NewScreen(side int, middle float64) Screen {
	distance := func(x, y int) float64 { return math.Hypot(float64(x)-middle, float64(y)-middle) }
	return Screen{
		side:      side,
		middle:    middle,
		distances: sync.OnceValue(func() plane.Plane { return plane.FromFunc(side, side, distance) }),
	}
}

// Centred returns the side×side screen that is symmetric about its middle.
func Centred(side int) Screen { return NewScreen(side, float64(side-1)/2) }

// Paint fills the pixels of two screens with a grating at phases 0 and π/2.
// Every other phase is a weighted sum of the two.
func (s Screen) Paint(g Grating, cosine, sine []float32) {
	sin, cos := math.Sincos(g.Degrees * math.Pi / 180)
	// The angle-sum formulas build each row from the middle one.
	rows := matrix.New(3, s.side)
	rowCos := rows.Row(0)
	rowSin := rows.Row(1)
	mask := rows.Row(2)
	for x := range s.side {
		odd, even := math.Sincos(2 * math.Pi * g.Frequency * cos * (float64(x) - s.middle))
		rowCos[x] = float32(even)
		rowSin[x] = float32(odd)
	}
	inwards := float32(1)
	if g.Outside {
		inwards = -1
	}
	for y := range s.side {
		odd, even := math.Sincos(-2 * math.Pi * g.Frequency * sin * (float64(y) - s.middle))
		re := cosine[y*s.side:][:s.side]
		im := sine[y*s.side:][:s.side]
		vector.Scale(re, rowCos, float32(even))
		vector.AddScaled(re, rowSin, float32(-odd))
		vector.Scale(im, rowSin, float32(even))
		vector.AddScaled(im, rowCos, float32(odd))
		if g.Diameter > 0 {
			// The edge is one pixel wide, so that responses change smoothly with diameter.
			radius := float32(g.Diameter / 2)
			vector.Affine(mask, s.distances().Row(y), -inwards, 0.5+inwards*radius)
			vector.Clamp(mask, mask, 0, 1)
			vector.MulElem(re, re, mask)
			vector.MulElem(im, im, mask)
		}
	}
}

// Image returns a grating of amplitude 1, drifted by phase radians.
func (s Screen) Image(g Grating, phase float64) plane.Plane {
	picture := plane.New(s.side, s.side)
	sine := make([]float32, s.side*s.side)
	s.Paint(g, picture.Pix, sine)
	vector.Scale(picture.Pix, picture.Pix, float32(math.Cos(phase)))
	vector.AddScaled(picture.Pix, sine, float32(math.Sin(phase)))
	return picture
}
