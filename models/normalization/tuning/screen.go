package tuning

import (
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/plane"
)

// Side is the width and height of the screen in pixels. The neuron looks at its middle.
const Side = 128

var screen = grating.NewScreen(Side, Side/2)

// Grey returns the blank screen.
func Grey() plane.Plane { return plane.FromFunc(Side, Side, func(int, int) float64 { return 0.5 }) }

// Add adds a grating to a screen at phase zero. At contrast c its amplitude is c/2.
func Add(picture plane.Plane, g grating.Grating, contrast float64) {
	stripes := screen.Image(g, 0)
	vector.AddScaled(picture.Pix, stripes.Pix, float32(contrast/2))
}
