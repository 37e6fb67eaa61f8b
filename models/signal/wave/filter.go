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
	padded := Pad(x, len(taps)/2, len(taps)/2)
	out := make([]float32, len(x))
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
	below := lowPass(lo/Rate, radius, 0)
	vector.Sub(taps, taps, below)
	return filter(x, taps)
}

// Level evens out a sound, so that faint and high-pitched parts count in
// learning. It takes x[t] − 0.8·x[t−1] at unit variance, and divides by
// √(0.01 + its power over 50 ms). x must not be silent.
func Level(x []float32) []float32 {
	const (
		emphasis = 0.8
		floor    = 0.01
		span     = Rate/20 + 1
	)
	y := slices.Clone(x)
	vector.AddScaled(y[1:], x, -emphasis)
	gain := math.Sqrt(float64(len(y)) / vector.Dot(y, y))
	vector.Scale(y, y, float32(gain))

	hann := slices.Repeat([]float32{2.0 / (span - 1)}, span)
	power := make([]float32, len(y))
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
	faint := func(v float32) bool { return max(v, -v) <= threshold }
	hi = len(x)
	for hi > 0 && faint(x[hi-1]) {
		hi--
	}
	for lo < hi && faint(x[lo]) {
		lo++
	}
	return lo, hi
}
