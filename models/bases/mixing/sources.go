// Package mixing is blind source separation in two dimensions, where every step
// can be drawn: two independent sources s, a mixture x = As, and estimates of A
// from x alone (Field 1994; Hyvärinen & Oja 2000).
package mixing

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
)

// Source draws one value from a distribution with mean 0 and variance 1.
type Source func(*rand.Rand) float64

// Laplace is sparse: its kurtosis is 6.
func Laplace(rng *rand.Rand) float64 { return (rng.ExpFloat64() - rng.ExpFloat64()) / math.Sqrt2 }

// Uniform has no tails: its kurtosis is 1.8.
func Uniform(rng *rand.Rand) float64 { return math.Sqrt(3) * (2*rng.Float64() - 1) }

// Gaussian has kurtosis 3, as does every mixture of Gaussians.
func Gaussian(rng *rand.Rand) float64 { return rng.NormFloat64() }

// Draw returns n independent pairs, one per row.
func Draw(rng *rand.Rand, n int, first, second Source) matrix.Matrix {
	pairs := matrix.New(n, 2)
	for i := range n {
		pairs.Set(i, 0, float32(first(rng)))
		pairs.Set(i, 1, float32(second(rng)))
	}
	return pairs
}
