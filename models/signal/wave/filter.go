package wave

import (
	"math"
	"slices"

	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// filter convolves x with an odd number of symmetric taps, without delay.
func filter(x, taps []float32) []float32 {
	const cached = 2048
	padded, out := Pad(x, len(taps)/2, len(taps)/2), make([]float32, len(x))
	parallel.Ranges(len(x), cached, func(lo, hi int) {
		for k, tap := range taps {
			vector.AddScaled(out[lo:hi], padded[lo+k:], tap)
		}
	})
	return out
}

// BandPass keeps the frequencies from lo to hi Hz. Each edge is about 100 Hz wide.
func BandPass(x []float32, lo, hi float64) []float32 {
	const radius = 400
	taps := lowPass(hi/Rate, radius, 0)
	vector.Sub(taps, taps, lowPass(lo/Rate, radius, 0))
	return filter(x, taps)
}

// Level evens out a sound, so that faint and high-pitched parts count in
// learning. It takes x[t] − 0.8·x[t−1] at unit variance, and divides by
// √(0.01 + its power over 50 ms). x must not be silent.
func Level(x []float32) []float32 {
	const emphasis, floor, span = 0.8, 0.01, Rate/20 + 1
	y := slices.Clone(x)
	vector.AddScaled(y[1:], x, -emphasis)
	vector.Scale(y, y, float32(math.Sqrt(float64(len(y))/vector.Dot(y, y))))

	hann, power := slices.Repeat([]float32{2.0 / (span - 1)}, span), make([]float32, len(y))
	Fade(hann, span/2)
	vector.MulElem(power, y, y)
	power = filter(power, hann)
	vector.Affine(power, power, 1, floor)
	vector.Sqrt(power, power)
	vector.Div(y, y, power)
	return y
}

// Support returns the span of x outside which nothing exceeds a fraction of its peak.
func Support(x []float32, fraction float32) (lo, hi int) {
	threshold := fraction * vector.MaxAbs(x)
	for hi = len(x); hi > 0 && max(x[hi-1], -x[hi-1]) <= threshold; {
		hi--
	}
	for lo < hi && max(x[lo], -x[lo]) <= threshold {
		lo++
	}
	return lo, hi
}
