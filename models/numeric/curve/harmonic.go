package curve

import "math"

// Harmonic is the sinusoid Amplitude·cos(2πft − Lag), with Lag in degrees.
type Harmonic struct {
	Amplitude float64
	Lag       float64
}

// HarmonicAt returns the part of x that has f cycles per sample. x must span
// a whole number of cycles.
func HarmonicAt(x []float64, f float64) Harmonic {
	var even, odd float64
	for i, v := range x {
		sin, cos := math.Sincos(2 * math.Pi * f * float64(i))
		even += v * cos
		odd += v * sin
	}
	return Harmonic{
		Amplitude: 2 * math.Hypot(even, odd) / float64(len(x)),
		Lag:       math.Atan2(odd, even) * 180 / math.Pi,
	}
}
