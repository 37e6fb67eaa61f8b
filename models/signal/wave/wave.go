// Package wave filters and measures sounds: mono float32 samples at Rate.
package wave

import (
	"math"

	"peel/models/numeric/vector"
)

// Rate is the sample rate in Hz.
const Rate = 16000

// Fade brings the first and last n samples of x smoothly to zero, so that
// excerpts can be joined without a click.
func Fade(x []float32, n int) {
	n = min(n, len(x)/2)
	for i := range n {
		angle := math.Pi * (float64(i) + 0.5) / float64(n)
		gain := float32(0.5 - 0.5*math.Cos(angle))
		x[i] *= gain
		x[len(x)-1-i] *= gain
	}
}

// Pad returns x with zeros on both sides.
func Pad(x []float32, before, after int) []float32 {
	padded := make([]float32, before+len(x)+after)
	copy(padded[before:], x)
	return padded
}

// lowPass returns the 2·radius+1 taps of a Blackman-windowed sinc, centred shift
// samples after the middle one. The cutoff is in cycles per sample. The gain
// falls from 1 to −74 dB over 2.75/radius cycles per sample around it.
func lowPass(cutoff float64, radius int, shift float64) []float32 {
	taps := make([]float32, 2*radius+1)
	for i := range taps {
		t := float64(i-radius) - shift
		sinc := 2 * cutoff
		if t != 0 {
			sinc = math.Sin(2*math.Pi*cutoff*t) / (math.Pi * t)
		}
		angle := math.Pi * t / float64(radius+1)
		window := 0.42 + 0.5*math.Cos(angle) + 0.08*math.Cos(2*angle)
		taps[i] = float32(sinc * window)
	}
	return taps
}

// Resample converts x from another rate to Rate. It keeps 80% of the band that
// both rates can hold, and removes all that would alias.
func Resample(x []float32, from int) []float32 {
	if from == Rate {
		return x
	}
	// The usual rates need only these offsets between samples; others get the nearest.
	const phases = 640
	nyquist := 0.5 * float64(min(from, Rate)) / float64(from)
	radius := int(math.Ceil(2.75 / (0.2 * nyquist)))
	var taps [phases + 1][]float32
	padded := Pad(x, radius, radius)
	out := make([]float32, len(x)*Rate/from)
	for i := range out {
		at := i * from / Rate
		remainder := i * from % Rate
		phase := (remainder*phases + Rate/2) / Rate
		if taps[phase] == nil {
			taps[phase] = lowPass(0.9*nyquist, radius, float64(phase)/phases)
		}
		out[i] = float32(vector.Dot(taps[phase], padded[at:]))
	}
	return out
}
