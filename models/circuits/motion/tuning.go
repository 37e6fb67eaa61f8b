package motion

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"peel/models/numeric/curve"
)

// Cell is a V1 or an MT cell.
type Cell interface{ Respond(Stimulus) float64 }

// Tuning is a cell's response at each of Directions.
type Tuning []float64

const (
	tuningStep   = 5 // degrees
	tuningPoints = 360/tuningStep + 1
)

// Directions returns −180° to 180° in steps of 5°.
func Directions() []float64 { return floats.Span(make([]float64, tuningPoints), -180, 180) }

// Tune turns a stimulus through every direction.
func Tune(c Cell, s Stimulus) (t Tuning) {
	for _, direction := range Directions() {
		t = append(t, c.Respond(s.Turned(direction)))
	}
	return t
}

// Peak returns how far from 0° the response is largest. The curves are symmetric.
func (t Tuning) Peak() float64 {
	fromZero := t[len(t)/2:]
	return tuningStep * float64(floats.MaxIdx(fromZero))
}

// Ahead returns the response at 0°.
func (t Tuning) Ahead() float64 { return t[len(t)/2] }

// Relative returns the curve divided by its peak, if it has one.
func (t Tuning) Relative() Tuning {
	relative := slices.Clone(t)
	peak := slices.Max(t)
	if peak > 0 {
		floats.Scale(1/peak, relative)
	}
	return relative
}

// HalfWidth returns the largest direction at which the response is half its peak.
func (t Tuning) HalfWidth() float64 { return curve.LastFall(Directions(), t) }

// PlaidTest asks whether a cell follows a plaid's pattern or its components
// (Movshon, Adelson, Gizzi & Newsome 1985).
type PlaidTest struct {
	// Grating is also the prediction for a cell that follows the pattern.
	Grating Tuning
	Plaid   Tuning
	// Components is the sum of the responses to each of the plaid's gratings alone.
	Components Tuning
	// Pattern and Component are the partial correlations of Plaid with each
	// prediction, given the other.
	Pattern   float64
	Component float64
}

// NewPlaidTest shows a cell a grating that moves at 0°, and the plaid made from it.
func NewPlaidTest(c Cell, g Grating, halfAngle float64) PlaidTest {
	plaid := Plaid(g, halfAngle)
	p := PlaidTest{
		Grating:    Tune(c, Stimulus{g}),
		Plaid:      Tune(c, plaid),
		Components: Tune(c, plaid[:1]),
	}
	floats.Add(p.Components, Tune(c, plaid[1:]))

	withPattern := correlation(p.Plaid, p.Grating)
	withComponents := correlation(p.Plaid, p.Components)
	between := correlation(p.Grating, p.Components)
	p.Pattern = partial(withPattern, withComponents, between)
	p.Component = partial(withComponents, withPattern, between)
	return p
}

// correlation leaves out −180°, which is the same direction as 180°.
func correlation(a, b Tuning) float64 { return stat.Correlation(a[1:], b[1:], nil) }

// partial returns the correlation of x and y given z. It is 0 if z leaves nothing
// to explain, or a curve is flat.
func partial(xy, xz, yz float64) float64 {
	const rounding = 1e-12
	unexplained := (1 - xz*xz) * (1 - yz*yz)
	if unexplained > rounding {
		return (xy - xz*yz) / math.Sqrt(unexplained)
	}
	return 0
}
