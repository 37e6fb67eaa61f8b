// Package equalizer rebuilds an image from its steerable pyramid with a gain on
// each band, as an audio equaliser does with sound (Adelson, Anderson, Bergen,
// Burt & Ogden 1984).
//
// Analysis by H, a gain g and synthesis by H's conjugate are together one
// filter, Σ g·|H|². So new gains cost one inverse transform, not a pyramid.
package equalizer

import (
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

// The rings are the high-pass band, four octaves and the low-pass band.
const (
	Rings        = 6
	Orientations = 4
)

var filters = pyramid.Options{Scales: Rings - 2, Orientations: Orientations, OrientedHighPass: true}

// Gains give each band the product of its ring's gain and its orientation's.
// The low-pass band has no orientation, and the mean never changes.
type Gains struct {
	Rings        [Rings]float64
	Orientations [Orientations]float64
}

// Equalizer holds an image ready for any gains.
type Equalizer struct {
	w         int
	h         int
	transform spectrum.Transform
	// An oriented band's |H|² is its ring times its wedge.
	rings  [Rings]matrix.Matrix
	wedges [Orientations]matrix.Matrix
}

// margin is how many mirrored pixels keep opposite borders apart.
const margin = 24

// New prepares an image.
func New(p plane.Plane) *Equalizer {
	e := &Equalizer{w: p.W, h: p.H, transform: spectrum.ForwardPadded(p, margin)}
	bank := pyramid.New(e.transform.W, e.transform.H, filters)
	parallel.Each(Rings, func(i int) {
		e.rings[i] = bank.Power(func(b pyramid.Band) bool { return b.Scale == i+pyramid.HighPass })
	})
	parallel.Each(Orientations, func(i int) {
		e.wedges[i] = bank.Power(func(b pyramid.Band) bool { return b.Orientation == i && b.Scale < bank.Scales })
	})
	// A wedge is its orientation's share of all the oriented bands' power.
	const nearZero = 1e-20
	oriented := slices.Repeat([]float32{nearZero}, len(e.wedges[0].Data))
	for _, wedge := range e.wedges {
		vector.Add(oriented, oriented, wedge.Data)
	}
	for _, wedge := range e.wedges {
		vector.Div(wedge.Data, wedge.Data, oriented)
	}
	return e
}

// Apply returns the image rebuilt with the gains.
func (e *Equalizer) Apply(g Gains) plane.Plane {
	const lowPass = Rings - 1
	total := matrix.New(e.rings[0].Rows, e.rings[0].Cols)
	parallel.Ranges(len(total.Data), 1<<13, func(lo, hi int) {
		gains := total.Data[lo:hi]
		angular := make([]float32, hi-lo)
		for i, ring := range e.rings[:lowPass] {
			vector.AddScaled(gains, ring.Data[lo:hi], float32(g.Rings[i]))
		}
		for i, wedge := range e.wedges {
			vector.AddScaled(angular, wedge.Data[lo:hi], float32(g.Orientations[i]))
		}
		vector.MulElem(gains, gains, angular)
		vector.AddScaled(gains, e.rings[lowPass].Data[lo:hi], float32(g.Rings[lowPass]))
	})
	total.Data[0] = 1 // the mean
	return e.transform.Filter(total).Centre(e.w, e.h)
}
