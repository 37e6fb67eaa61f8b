package circuit

import (
	"cmp"
	"math"

	"peel/models/numeric/curve"
)

// The membrane's time constant in seconds, on a blank screen and at full contrast.
const (
	RestingTau = 0.025
	DrivenTau  = 0.005
)

// V1 is a simple cell watching a drifting grating (Carandini, Heeger & Movshon
// 1997). Its membrane is an RC circuit, shunted by the pooled activity of its
// neighbours, and it fires at the rate max(0, V)².
type V1 struct {
	Contrast float64
	// Mask is the contrast of a second grating, which excites only the pool.
	Mask float64
	// Drive is how well the grating suits the cell, from 0 to 1.
	Drive float64
	// Frequency is the drift rate in Hz.
	Frequency float64
	// StepsPerCycle is how finely it is simulated. Zero means 500.
	StepsPerCycle int
}

// Conductance returns the steady state of the pool's feedback, relative to rest:
// g = √(1 + ((τ₀/τ₁)² − 1)·(c² + m²)).
func (v V1) Conductance() float64 {
	const ratio = RestingTau / DrivenTau
	energy := v.Contrast*v.Contrast + v.Mask*v.Mask
	return math.Sqrt(1 + (ratio*ratio-1)*energy)
}

// Cycle simulates the cell, and returns its firing rate over one cycle once the
// onset has died away. The input peaks at the first sample.
func (v V1) Cycle() []float64 {
	const settlingTime = 12 * RestingTau
	settlingCycles := int(math.Ceil(settlingTime * v.Frequency))
	rate := make([]float64, cmp.Or(v.StepsPerCycle, 500))
	steps := float64(len(rate))
	dt := 1 / (steps * v.Frequency)
	g := v.Conductance()
	membrane := RC{C: RestingTau}
	for range settlingCycles + 1 {
		for i := range rate {
			above := max(membrane.V, 0)
			rate[i] = above * above
			// The input is taken mid-step; at either end it would shift the phase.
			phase := 2 * math.Pi * (float64(i) + 0.5) / steps
			input := v.Drive * v.Contrast * math.Cos(phase)
			membrane.Step(input, g, dt)
		}
	}
	return rate
}

// Simulated returns the first harmonic of Cycle.
func (v V1) Simulated() curve.Harmonic {
	rate := v.Cycle()
	return curve.HarmonicAt(rate, 1/float64(len(rate)))
}

// Predicted returns the same in closed form: the amplitude is
// (4/3π)·(d·c)² / (g² + (2πfτ₀)²), and the lag atan(2πfτ₀/g).
func (v V1) Predicted() curve.Harmonic {
	g := v.Conductance()
	input := v.Drive * v.Contrast
	reactance := 2 * math.Pi * v.Frequency * RestingTau
	return curve.Harmonic{
		Amplitude: 4 / (3 * math.Pi) * input * input / (g*g + reactance*reactance),
		Lag:       math.Atan(reactance/g) * 180 / math.Pi,
	}
}
