// Package random gives every model its own reproducible random numbers.
package random

import (
	"hash/fnv"
	"math/rand/v2"

	"peel/models/numeric/matrix"
)

// New returns the generator for a seed and a purpose. Different purposes give
// independent streams, so that drawing more for one never changes another.
func New(seed uint64, purpose string) *rand.Rand {
	h := fnv.New64a()
	_, _ = h.Write([]byte(purpose)) // A hash never fails.
	return rand.New(rand.NewPCG(seed, h.Sum64()))
}

// FillNormal fills dst with zero-mean Gaussian noise of the given deviation.
func FillNormal(rng *rand.Rand, dst []float32, deviation float64) {
	for i := range dst {
		dst[i] = float32(deviation * rng.NormFloat64())
	}
}

// Matrix returns a matrix of zero-mean Gaussian noise of the given deviation.
func Matrix(rng *rand.Rand, rows, cols int, deviation float64) matrix.Matrix {
	m := matrix.New(rows, cols)
	FillNormal(rng, m.Data, deviation)
	return m
}
