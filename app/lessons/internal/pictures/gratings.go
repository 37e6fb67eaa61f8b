package pictures

import (
	"math"

	"peel/app/figure"
	"peel/models/circuits/motion"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/plane"
)

const driftingSide = 192

var driftingScreen = grating.Centred(driftingSide)

// DriftingGratings shows gratings through a round window, after each has drifted by some cycles.
func DriftingGratings(id, title string, cycles float64, gratings motion.Stimulus) *figure.Figure {
	const wavelength = 48
	phase := 2 * math.Pi * cycles
	sum := plane.New(driftingSide, driftingSide)
	for _, g := range gratings {
		shape := grating.Grating{
			Frequency: 1.0 / wavelength,
			Degrees:   g.Direction,
			Diameter:  driftingSide - 2,
		}
		stripes := driftingScreen.Image(shape, phase)
		vector.AddScaled(sum.Pix, stripes.Pix, float32(g.Contrast))
	}
	return figure.Picture(id, title, sum, -1, 1)
}
