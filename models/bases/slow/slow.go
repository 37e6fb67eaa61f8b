// Package slow is quadratic slow feature analysis (Wiskott & Sejnowski 2002;
// Berkes & Wiskott 2005). Among the quadratic functions y of an input it finds
// the uncorrelated ones, of unit variance, that change least between two frames:
//
//	Δ = mean of (y₂ − y₁)²
//
// With C the covariance of the expanded input and D the second moment of its
// changes, they solve D·w = Δ·C·w. Unrelated frames give Δ = 2.
package slow

import (
	"errors"
	"math"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
)

// ErrDegenerate is the error for frames that hold too few different patterns.
var ErrDegenerate = errors.New("the patches vary in too few ways for slow feature analysis")

// Units are quadratic functions of an input z, zero where z is.
type Units struct {
	// Weights has a row for each unit, over the terms of expand.
	Weights matrix.Matrix
	// Deltas holds each unit's Δ.
	Deltas []float64
}

// terms counts the linear and quadratic terms of n inputs.
func terms(n int) int { return n + n*(n+1)/2 }

// expand writes z, and then every product z_i·z_j with i ≤ j.
func expand(dst, z []float32) {
	copy(dst, z)
	dst = dst[len(z):]
	for i, v := range z {
		vector.Scale(dst[:len(z)-i], z[i:], v)
		dst = dst[len(z)-i:]
	}
}

// Respond returns every unit's response to each row of z.
func (u Units) Respond(z matrix.Matrix) matrix.Matrix {
	expanded := matrix.New(z.Rows, u.Weights.Cols)
	for i := range z.Rows {
		expand(expanded.Row(i), z.Row(i))
	}
	return matrix.Product(expanded, u.Weights.T())
}

// Form returns the symmetric Q of a unit's quadratic part, zᵀ·Q·z, for n inputs.
func (u Units) Form(unit, n int) matrix.Matrix {
	form := matrix.New(n, n)
	weights := u.Weights.Row(unit)[n:]
	for i := range n {
		for j := i; j < n; j++ {
			form.Row(i)[j] += weights[0] / 2
			form.Row(j)[i] += weights[0] / 2
			weights = weights[1:]
		}
	}
	return form
}

// RandomUnits returns untrained units of n inputs. Their Δ are not measured.
func RandomUnits(rng *rand.Rand, count, n int) Units {
	size := terms(n)
	deviation := 1 / math.Sqrt(float64(size))
	return Units{Weights: random.Matrix(rng, count, size, deviation)}
}
