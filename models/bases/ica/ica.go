// Package ica is independent component analysis: it turns whitened samples z
// into responses y = W·z that are as far from Gaussian as possible.
//
// Samples are the rows of a matrix, and must be in random order, because the
// learners take them a batch at a time. Any number of dimensions from 2 works.
package ica

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
)

// Method learns the unmixing matrix W of whitened samples z, from an orthogonal
// start that it leaves unchanged. Rotate, FastICA, Infomax and FOBI are Methods.
type Method func(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error)

// GaussianObjective is the mean of log cosh y for a unit Gaussian y.
const GaussianObjective = 0.374567207

// Objective returns J, the mean of log cosh y over samples and components, with
// each row of w scaled to unit length. Sparser responses give a lower J.
func Objective(z, w matrix.Matrix) float64 {
	unit := w.Clone()
	patches.Normalize(unit)
	unit = unit.Transposed()
	var sums [shares]float64
	parallel.Each(shares, func(share int) {
		responses := matrix.New(blockRows, w.Rows)
		spare := make([]float32, blockRows*w.Rows)
		for block := range blocks(z, share) {
			y := responses.RowRange(0, block.Rows)
			matrix.GemmSerial(y, 1, block, unit, 0)
			sums[share] += sumLogCosh(y.Data, spare[:len(y.Data)])
		}
	})
	var total float64
	for _, sum := range sums {
		total += sum
	}
	return total / float64(z.Rows*w.Rows)
}

// sumLogCosh uses log cosh y = |y| + ln((1 + exp(−2|y|))/2), which cannot
// overflow. It overwrites both slices.
func sumLogCosh(y, spare []float32) float64 {
	vector.Abs(y, y)
	vector.Scale(spare, y, -2)
	vector.Exp(spare, spare)
	vector.Affine(spare, spare, 0.5, 0.5)
	vector.Log(spare, spare)
	return vector.Sum(y) + vector.Sum(spare)
}

// Filters returns the rows of W·V, which turn a patch into its responses.
func Filters(w matrix.Matrix, white pca.Whitening) matrix.Matrix {
	return matrix.Product(w, white.Filters)
}

// Basis returns, as rows, the patterns that the responses weight to rebuild a
// patch: the columns of E·Λ^(½)·W⁻¹.
func Basis(w matrix.Matrix, white pca.Whitening) (matrix.Matrix, error) {
	const rounding = 1e-4
	departure := orthogonal.NewCorrector(w.Rows, w.Cols).Departure(w)
	if departure < rounding {
		return matrix.Product(w, white.Basis), nil // W⁻¹ = Wᵀ.
	}
	var inverse mat.Dense
	err := inverse.Inverse(w.Dense())
	if err != nil || math.IsNaN(inverse.At(0, 0)) {
		return matrix.Matrix{}, errors.New("the learned filters are not independent, so they have no basis")
	}
	columns := matrix.FromDense(inverse.T())
	return matrix.Product(columns, white.Basis), nil
}

// Rotation returns the orthogonal W that comes nearest to applying some filters,
// after a whitening that may be of other data. With filters·Basisᵀ = UΣVᵀ it is
// UVᵀ, which keeps their directions and makes their responses uncorrelated again.
func Rotation(filters matrix.Matrix, white pca.Whitening) (matrix.Matrix, error) {
	var svd mat.SVD
	ok := svd.Factorize(matrix.Product(filters, white.Basis.T()).Dense(), mat.SVDThin)
	if !ok {
		return matrix.Matrix{}, errors.New("the filters have no nearest rotation")
	}
	var u, v mat.Dense
	svd.UTo(&u)
	svd.VTo(&v)
	return matrix.Product(matrix.FromDense(&u), matrix.FromDense(&v).T()), nil
}
