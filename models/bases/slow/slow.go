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
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

// Steps is the length of a run of Learn.
const Steps = 20

// ErrDegenerate is the error for frames that hold too few different patterns.
var ErrDegenerate = errors.New("the patches vary in too few ways for slow feature analysis")

// Units are quadratic functions of an input z, zero where z is.
type Units struct {
	// Weights has a row for each unit, over the terms of expand.
	Weights matrix.Matrix
	// Deltas holds each unit's Δ.
	Deltas []float64
}

func terms(n int) int { return n + n*(n+1)/2 }

// expand writes z, and then every product z_i·z_j with i ≤ j.
func expand(dst, z []float32) {
	dst = dst[copy(dst, z):]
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
	form, weights := matrix.New(n, n), u.Weights.Row(unit)[n:]
	for i := range n {
		for j := i; j < n; j++ {
			form.Row(i)[j] += weights[0] / 2
			form.Row(j)[i] += weights[0] / 2
			weights = weights[1:]
		}
	}
	return form
}

// Problem is the eigenproblem in symmetric form. With D = UᵀU, the slowest units
// are the top eigenvectors of K = U⁻ᵀ·C·U⁻¹, whose eigenvalues are 1/Δ.
type Problem struct{ inverse, k matrix.Matrix }

// NewProblem measures C and D on pairs of whitened frames, one pair to a row of each matrix.
func NewProblem(ctx context.Context, first, second matrix.Matrix) (Problem, error) {
	size := terms(first.Cols)
	// A constant last term puts the mean in the last column.
	raw, err := pca.SecondMoment(ctx, first.Rows, size+1, func(dst []float32, i int) {
		expand(dst, first.Row(i))
		dst[size] = 1
	})
	if err != nil {
		return Problem{}, err
	}
	covariance := matrix.New(size, size)
	for i := range size {
		for j := range size {
			covariance.Set(i, j, float32(raw.At(i, j)-raw.At(i, size)*raw.At(j, size)))
		}
	}
	change, err := pca.SecondMoment(ctx, first.Rows, size, func(dst []float32, i int) {
		expandChange(dst, first.Row(i), second.Row(i))
	})
	if err != nil {
		return Problem{}, err
	}
	ridge := 1e-6 * mat.Trace(change) / float64(size)
	for i := range size {
		change.SetSym(i, i, change.At(i, i)+ridge)
	}
	var cholesky mat.Cholesky
	var inverse mat.TriDense
	if !cholesky.Factorize(change) || ctx.Err() == nil && inverse.InverseTri(cholesky.RawU()) != nil {
		return Problem{}, ErrDegenerate
	}
	if err := ctx.Err(); err != nil {
		return Problem{}, err
	}
	u := matrix.FromDense(&inverse)
	return Problem{u, matrix.Product(u.T(), matrix.Product(covariance, u))}, nil
}

// expandChange writes expand(a) − expand(b).
func expandChange(dst, a, b []float32) {
	expand(dst, a)
	vector.Sub(dst[:len(b)], dst, b)
	dst = dst[len(b):]
	for i, v := range b {
		vector.AddScaled(dst[:len(b)-i], b[i:], -v)
		dst = dst[len(b)-i:]
	}
}

// RandomUnits returns untrained units of n inputs. Their Δ are not measured.
func RandomUnits(rng *rand.Rand, count, n int) Units {
	return Units{Weights: random.Matrix(rng, count, terms(n), 1/math.Sqrt(float64(terms(n))))}
}

// Learn returns the count slowest units, slowest first, by orthogonal iteration:
// it multiplies a block of random vectors by K, orthogonalises them, and repeats.
// watch, unless nil, sees the units after each step, counted from 1.
func (p Problem) Learn(
	ctx context.Context, rng *rand.Rand, count int, watch func(step int, units Units),
) (units Units, err error) {
	// Spare vectors speed up the last of the wanted ones.
	block := random.Matrix(rng, min(3*count, p.k.Rows), p.k.Rows, 1)
	block = matrix.Product(block, p.k)
	for step := 1; step <= Steps && ctx.Err() == nil; step++ {
		var gram pca.Components
		gram.Variances, gram.Axes, err = pca.Eigen(pca.Symmetric(matrix.Product(block, block.T())))
		if err != nil || gram.Rank() < count {
			return Units{}, ErrDegenerate
		}
		vectors := matrix.Product(gram.Whitening(block.Rows).Filters, block)
		block = matrix.Product(vectors, p.k)
		units = Units{Weights: matrix.Product(vectors.RowRange(0, count), p.inverse.T())}
		for i := range count {
			variance := vector.Dot(vectors.Row(i), block.Row(i))
			vector.Scale(units.Weights.Row(i), units.Weights.Row(i), float32(1/math.Sqrt(variance)))
			units.Deltas = append(units.Deltas, 1/variance)
		}
		if watch != nil {
			watch(step, units)
		}
	}
	return units, ctx.Err()
}
