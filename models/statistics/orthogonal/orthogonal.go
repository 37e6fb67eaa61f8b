// Package orthogonal builds sets of orthonormal rows from matrix products, which
// at a few hundred rows is many times faster than a full decomposition.
package orthogonal

import (
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
)

// Corrector moves matrices of one shape, in place, towards the nearest one with
// orthonormal rows: UVᵀ, where X = UΣVᵀ. It repeats the Newton–Schulz step
// X ← (3X − XXᵀX)/2, which keeps U and V and moves every singular value under √3
// towards 1.
type Corrector struct {
	excess matrix.Matrix // XXᵀ − I
	spare  matrix.Matrix
}

// NewCorrector returns the corrector for a shape with no more rows than columns.
func NewCorrector(rows, cols int) Corrector {
	return Corrector{excess: matrix.New(rows, rows), spare: matrix.New(rows, cols)}
}

const (
	tolerance = 1e-3
	mostSteps = 60
)

// Departure returns how far the rows of x are from orthonormal, |XXᵀ − I|.
func (c Corrector) Departure(x matrix.Matrix) float64 {
	matrix.Mul(c.excess, x, x.T())
	for i := range x.Rows {
		c.excess.Row(i)[i]--
	}
	return math.Sqrt(vector.Dot(c.excess.Data, c.excess.Data))
}

// step follows Departure. It squares a small error, but makes a large one worse.
func (c Corrector) step(x matrix.Matrix) {
	copy(c.spare.Data, x.Data)
	matrix.Gemm(x, -0.5, c.excess, c.spare, 1)
}

// converge takes steps from singular values of at most 1.
func (c Corrector) converge(x matrix.Matrix) {
	for range mostSteps {
		departure := c.Departure(x)
		c.step(x)
		if departure < tolerance {
			return
		}
	}
}

// Repair takes one step if that is safe, and otherwise as many as it needs.
func (c Corrector) Repair(x matrix.Matrix) {
	const safe = 1.5 // Every singular value is then under √3.
	if c.Departure(x) < safe {
		c.step(x)
	} else {
		c.Finish(x)
	}
}

// Finish orthogonalises any matrix of full rank, soonest if it is nearly so. It
// first scales the largest singular value to at most 1: the largest row sum of
// |XXᵀ| bounds its square.
func (c Corrector) Finish(x matrix.Matrix) {
	matrix.Mul(c.excess, x, x.T())
	vector.Abs(c.excess.Data, c.excess.Data)
	var bound float64
	for i := range x.Rows {
		bound = max(bound, vector.Sum(c.excess.Row(i)))
	}
	vector.Scale(x.Data, x.Data, float32(1/math.Sqrt(bound)))
	c.converge(x)
}

// Nearest returns the matrix with orthonormal rows that is closest to m, whose
// singular values may span many decades. Its first steps overshoot, which lifts
// tiny values faster.
func Nearest(m matrix.Matrix) matrix.Matrix {
	const (
		overshoot = 1.64
		boldSteps = 8
	)
	x := m.Clone()
	c := NewCorrector(m.Rows, m.Cols)
	norm := math.Sqrt(vector.Dot(x.Data, x.Data))
	vector.Scale(x.Data, x.Data, float32(1/norm))
	for range boldSteps {
		vector.Scale(x.Data, x.Data, overshoot)
		c.Departure(x)
		c.step(x)
	}
	c.converge(x)
	return x
}

// Random returns n orthonormal rows of a given length, uniformly distributed.
func Random(rng *rand.Rand, n, length int) matrix.Matrix {
	m := random.Matrix(rng, n, length, 1)
	NewCorrector(n, length).Finish(m)
	return m
}
