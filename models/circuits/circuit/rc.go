// Package circuit models gain control as resistor-capacitor circuits whose
// conductance follows the stimulus. More conductance makes a circuit both
// weaker and faster, which explains adaptation in the LGN and normalization in V1.
package circuit

import "math"

// RC is the leaky integrator C·dv/dt = I − g·v. Its gain is 1/g and its time
// constant C/g seconds.
type RC struct {
	C float64 // the capacitance
	V float64 // the voltage now
}

// Step advances the circuit by dt seconds and returns its voltage. It is exact
// for a steady input, and so stable for any conductance g.
func (c *RC) Step(input, g, dt float64) float64 {
	settled := input / g
	decay := math.Exp(-g * dt / c.C)
	c.V = settled + (c.V-settled)*decay
	return c.V
}
