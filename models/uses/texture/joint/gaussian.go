package joint

import (
	"math/rand/v2"

	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// BeyondSpectrum returns how many times as far a source's statistics lie from those of
// noise with its spectrum as two such noises' lie from each other. A Gaussian gives about 1.
func BeyondSpectrum(rng *rand.Rand, source plane.Plane) float64 {
	periodic := spectrum.Periodic(source)
	noise := Measure(spectrum.RandomPhases(rng, periodic))
	other := Measure(spectrum.RandomPhases(rng, periodic))
	return noise.distance(Measure(source)) / noise.distance(other)
}

// distance adds up the squared errors of magnitudes and phases, at the scales where chance matters least.
func (t *Texture) distance(other *Texture) (sum float64) {
	const fineScales = 2
	for scale := range fineScales {
		for i, divisor := range t.divisors(scale) {
			family := recipes[scale].statistics[i].family
			if family == Magnitudes || family == Phase {
				miss := (other.scales[scale].values[i] - t.scales[scale].values[i]) / divisor
				sum += miss * miss
			}
		}
	}
	return sum
}
