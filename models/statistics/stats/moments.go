// Package stats measures float32 samples: moments, quantiles, histograms and
// information.
package stats

import (
	"math"
	"slices"

	"peel/models/numeric/vector"
)

// Moments summarises a sample.
type Moments struct {
	Mean     float64
	Variance float64
	// Kurtosis is the fourth central moment over the squared variance: 3 for a
	// Gaussian. A constant sample gives 0.
	Kurtosis float64
}

// Deviation returns the standard deviation.
func (m Moments) Deviation() float64 { return math.Sqrt(m.Variance) }

// Mean returns the average of x.
func Mean(x []float32) float64 { return vector.Sum(x) / float64(len(x)) }

// RMS returns √(mean x²).
func RMS(x []float32) float64 { return math.Sqrt(vector.Dot(x, x) / float64(len(x))) }

// Describe returns the moments of x.
func Describe(x []float32) Moments {
	n := float64(len(x))
	m := Moments{Mean: Mean(x)}
	var fourth float64
	var buffer [2048]float32
	for chunk := range slices.Chunk(x, len(buffer)) {
		d := buffer[:len(chunk)]
		vector.Affine(d, chunk, 1, float32(-m.Mean))
		vector.MulElem(d, d, d)
		m.Variance += vector.Sum(d) / n
		fourth += vector.Dot(d, d) / n
	}
	if m.Variance > 0 {
		m.Kurtosis = fourth / (m.Variance * m.Variance)
	}
	return m
}

// Correlation returns Pearson's r, or 0 if either sample is constant.
func Correlation(x, y []float32) float64 {
	meanX := float32(Mean(x))
	meanY := float32(Mean(y))
	var xx, yy, xy float64
	var bufferX, bufferY [2048]float32
	for lo := 0; lo < len(x); lo += len(bufferX) {
		n := min(len(bufferX), len(x)-lo)
		dx := bufferX[:n]
		dy := bufferY[:n]
		vector.Affine(dx, x[lo:], 1, -meanX)
		vector.Affine(dy, y[lo:], 1, -meanY)
		xx += vector.Dot(dx, dx)
		yy += vector.Dot(dy, dy)
		xy += vector.Dot(dx, dy)
	}
	if xx == 0 || yy == 0 {
		return 0
	}
	return xy / math.Sqrt(xx*yy)
}

// Standardize returns a copy of x with the given mean and deviation.
func Standardize(x []float32, mean, deviation float64) []float32 {
	m := Describe(x)
	scale := 0.0
	if m.Variance > 0 {
		scale = deviation / m.Deviation()
	}
	out := make([]float32, len(x))
	vector.Affine(out, x, float32(scale), float32(mean-scale*m.Mean))
	return out
}

// Float64s converts x for gonum and for figures.
func Float64s(x []float32) []float64 {
	out := make([]float64, len(x))
	for i, v := range x {
		out[i] = float64(v)
	}
	return out
}
