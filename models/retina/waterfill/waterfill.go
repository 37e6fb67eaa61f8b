// Package waterfill shares a budget of response power among independent
// Gaussian channels so that they carry the most information (Atick & Redlich
// 1990; van Hateren 1992).
//
// Each channel amplifies a signal together with its input noise, and then
// suffers output noise. Powers are in units of that output noise.
package waterfill

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/curve"
)

// Bits returns the information in a channel with input signal-to-noise ratio ρ
// and response power p:
//
//	½·log₂[(1 + p) / (1 + p/(1+ρ))]
func Bits(snr, power float64) float64 {
	return math.Log2((1+power)/(1+power/(1+snr))) / 2
}

// Power returns the response power at which one more unit would add 1/(2μ)
// nats, where μ is the water level:
//
//	p = max(0, 2μ/(1 + √(1 + 4μ/ρ)) − 1)
//
// Clean channels all get μ − 1, which whitens them. Noisy ones get less, or none.
func Power(snr, level float64) float64 {
	return max(0, 2*level/(1+math.Sqrt(1+4*level/snr))-1)
}

// Level returns the highest water level that does not overspend.
func Level(overspends func(level float64) bool) float64 {
	// The search runs over the level's logarithm.
	const (
		lowest   = -20
		highest  = 40
		halvings = 40
	)
	logLevel := curve.Bisect(lowest, highest, halvings, func(logLevel float64) bool {
		return overspends(math.Exp(logLevel))
	})
	return math.Exp(logLevel)
}

// Fill returns the best powers whose weighted mean is budget, and their water level.
func Fill(snr, weights []float64, budget float64) (power []float64, level float64) {
	power = make([]float64, len(snr))
	total := budget * floats.Sum(weights)
	// spend sets the powers for a water level, and returns their cost.
	spend := func(level float64) float64 {
		for i, rho := range snr {
			power[i] = Power(rho, level)
		}
		return floats.Dot(power, weights)
	}
	level = Level(func(level float64) bool { return spend(level) > total })
	spend(level)
	return power, level
}
