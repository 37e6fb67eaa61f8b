// Package motion is the two-stage model of V1 and MT of Simoncelli & Heeger
// (1998), for stimuli made of drifting gratings.
//
// A grating is one point of space-time frequency, and a rigidly moving pattern
// lies on a plane through the origin. A V1 cell prefers a point, and an MT cell
// sums the V1 cells on a plane. Directions are in degrees and speeds in pixels
// per frame. Spatial frequency is not modelled.
package motion

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// Velocity is a direction and a speed.
type Velocity struct {
	Direction float64
	Speed     float64
}

// Heading returns the unit vector of the direction.
func (v Velocity) Heading() (x, y float64) {
	y, x = math.Sincos(v.Direction * math.Pi / 180)
	return x, y
}

// frequency returns ω = (cos δ, sin δ, −s)/√(1 + s²), the direction in
// space-time frequency of a grating that moves across its stripes at v.
func (v Velocity) frequency() r3.Vec {
	x, y := v.Heading()
	return r3.Unit(r3.Vec{X: x, Y: y, Z: -v.Speed})
}

// Grating is a sinusoid that moves across its stripes.
type Grating struct {
	Velocity
	Contrast float64
}

// Stimulus is a sum of gratings.
type Stimulus []Grating

// Plaid returns two copies of g, turned by halfAngle to either side. Their
// pattern moves in g's direction, at g's speed over cos(halfAngle).
func Plaid(g Grating, halfAngle float64) Stimulus {
	plaid := Stimulus{g, g}
	plaid[0].Direction -= halfAngle
	plaid[1].Direction += halfAngle
	return plaid
}

// Turned returns the stimulus turned anticlockwise.
func (s Stimulus) Turned(degrees float64) Stimulus {
	turned := make(Stimulus, len(s))
	for i, g := range s {
		g.Direction += degrees
		turned[i] = g
	}
	return turned
}

const (
	// The semi-saturation constants of the two normalizations.
	v1Sigma = 0.1
	mtSigma = 0.05
	// mtRest is MT's resting drive.
	mtRest = 0.01
)

// energy returns T = Σc².
func (s Stimulus) energy() (total float64) {
	for _, g := range s {
		total += g.Contrast * g.Contrast
	}
	return total
}

// complexCell returns Σ c²·(u·ω)⁶ / (T + σ²): a third derivative along u, squared and normalized.
func (s Stimulus) complexCell(u r3.Vec) (response float64) {
	for _, g := range s {
		cos := r3.Dot(u, g.frequency())
		amplitude := g.Contrast * cos * cos * cos
		response += amplitude * amplitude
	}
	return response / (s.energy() + v1Sigma*v1Sigma)
}

// V1 is a direction-selective complex cell.
type V1 struct{ Preferred Velocity }

// Respond returns the cell's firing rate.
func (c V1) Respond(s Stimulus) float64 { return s.complexCell(c.Preferred.frequency()) }

// MT is a cell tuned for velocity.
type MT struct {
	Preferred Velocity
	// Inhibited subtracts the mean of all V1 cells, so that those off the plane inhibit.
	Inhibited bool
}

// Drive returns the mean of four V1 cells spaced evenly around the plane of the
// preferred velocity, less any inhibition.
func (c MT) Drive(s Stimulus) (drive float64) {
	const inputs = 4
	x, y := c.Preferred.Heading()
	// These two directions span the plane.
	moving := c.Preferred.frequency()
	static := r3.Vec{X: -y, Y: x}
	for k := range inputs {
		sin, cos := math.Sincos(float64(k) * math.Pi / inputs)
		onPlane := r3.Add(r3.Scale(cos, moving), r3.Scale(sin, static))
		drive += s.complexCell(onPlane) / inputs
	}
	if c.Inhibited {
		// The mean of cos⁶ over a sphere is 1/7.
		energy := s.energy()
		drive -= energy / (7 * (energy + v1Sigma*v1Sigma))
	}
	return drive
}

// Respond returns the half-squared drive, divided by its mean over a pool of
// twelve directions at the preferred speed and one cell that prefers stillness.
func (c MT) Respond(s Stimulus) float64 {
	const directions = 12
	halfSquared := func(preferred Velocity) float64 {
		cell := MT{Preferred: preferred, Inhibited: c.Inhibited}
		above := max(cell.Drive(s)+mtRest, 0)
		return above * above
	}
	pool := halfSquared(Velocity{})
	for k := range directions {
		direction := 360 * float64(k) / directions
		pool += halfSquared(Velocity{Direction: direction, Speed: c.Preferred.Speed})
	}
	mean := pool / (directions + 1)
	return halfSquared(c.Preferred) / (mean + mtSigma*mtSigma)
}
