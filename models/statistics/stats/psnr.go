package stats

import (
	"math"
	"slices"

	"peel/models/numeric/vector"
)

// MeanSquaredError returns the mean of (x − y)².
func MeanSquaredError(x, y []float32) float64 {
	var sum float64
	var buffer [2048]float32
	for chunk := range slices.Chunk(x, len(buffer)) {
		d := buffer[:len(chunk)]
		vector.Sub(d, chunk, y)
		sum += vector.Dot(d, d)
		y = y[len(d):]
	}
	return sum / float64(len(x))
}

// PSNR returns the peak signal-to-noise ratio in dB, −10·log₁₀ of the mean
// squared error, for a peak of 1. It stops at 140 dB, float32's rounding.
func PSNR(meanSquaredError float64) float64 {
	const rounding = 1e-14
	return -10 * math.Log10(max(meanSquaredError, rounding))
}
