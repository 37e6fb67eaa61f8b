// Package pca finds the principal components of samples, one in each row of a
// matrix, and whitens them.
//
// The covariance is C = E·Λ·Eᵀ. Its eigenvectors E are uncorrelated axes, and
// z = Λ^(−½)·Eᵀ·(x − mean) has the identity as its covariance. So has every
// rotation of z: second-order statistics cannot choose among them.
package pca

import (
	"context"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// ErrNoVariance is the error for samples that are all the same.
var ErrNoVariance = errors.New("the samples do not vary, so they have no principal components")

var errNotFinite = errors.New("the samples have no finite covariance")

// Components are principal components, from the largest variance down.
type Components struct {
	Mean      []float32
	Variances []float64
	// Axes has one unit eigenvector in each row.
	Axes matrix.Matrix
}

// Fit returns the principal components of the rows of x.
func Fit(ctx context.Context, x matrix.Matrix) (Components, error) {
	mean, covariance, err := Covariance(ctx, x)
	if err != nil {
		return Components{}, err
	}
	variances, axes, err := Eigen(covariance)
	if err != nil {
		return Components{}, err
	}
	if variances[0] <= 0 {
		return Components{}, ErrNoVariance
	}
	for i, v := range variances {
		variances[i] = max(v, 0) // Rounding can leave an empty direction below zero.
	}
	return Components{Mean: mean, Variances: variances, Axes: axes}, nil
}

// Eigen returns a symmetric matrix's eigenvalues, largest first, and its
// eigenvectors as rows. Each one's largest element is positive, so that signs
// are reproducible.
func Eigen(a mat.Symmetric) ([]float64, matrix.Matrix, error) {
	// The solver walks down columns. With a stride of 256 they would all share
	// a few cache lines, and it would take four times as long.
	n := a.SymmetricDim()
	stride := n | 1
	columns := blas64.Symmetric{Uplo: blas.Upper, N: n, Stride: stride, Data: make([]float64, n*stride)}
	for i := range n {
		for j := i; j < n; j++ {
			columns.Data[i*stride+j] = a.At(i, j)
		}
	}
	sum := floats.Sum(columns.Data)
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		return nil, matrix.Matrix{}, errNotFinite
	}
	values := make([]float64, n)
	work := make([]float64, 64*n)
	converged := lapack64.Syev(lapack.EVCompute, columns, values, work, len(work))
	if !converged {
		return nil, matrix.Matrix{}, errNotFinite
	}

	// The solver gives the smallest first, with the vectors in columns.
	slices.Reverse(values)
	vectors := matrix.New(n, n)
	for i := range n {
		row := vectors.Row(i)
		for j := range row {
			row[j] = float32(columns.Data[j*stride+n-1-i])
		}
		if -slices.Min(row) > slices.Max(row) {
			vector.Scale(row, row, -1)
		}
	}
	return values, vectors, nil
}

// Rank counts the components whose variance is more than float32 rounding.
func (c Components) Rank() (rank int) {
	const rounding = 1e-6
	for rank < len(c.Variances) && c.Variances[rank] > rounding*c.Variances[0] {
		rank++
	}
	return rank
}

// Whitening maps samples x to uncorrelated coordinates z of unit variance.
type Whitening struct {
	Mean []float32
	// Filters holds the rows of Λ^(−½)·Eᵀ: z = Filters·(x − Mean).
	Filters matrix.Matrix
	// Basis holds the rows of Λ^(½)·Eᵀ: x ≈ Mean + Basisᵀ·z.
	Basis matrix.Matrix
}

// Whitening keeps the n largest components, or Rank of them if that is fewer:
// whitening an empty direction would only magnify rounding.
func (c Components) Whitening(n int) Whitening {
	n = min(n, c.Rank())
	w := Whitening{
		Mean:    c.Mean,
		Filters: matrix.New(n, c.Axes.Cols),
		Basis:   matrix.New(n, c.Axes.Cols),
	}
	for i, variance := range c.Variances[:n] {
		deviation := float32(math.Sqrt(variance))
		vector.Scale(w.Filters.Row(i), c.Axes.Row(i), 1/deviation)
		vector.Scale(w.Basis.Row(i), c.Axes.Row(i), deviation)
	}
	return w
}

// Apply returns z for each row of x.
func (w Whitening) Apply(x matrix.Matrix) matrix.Matrix {
	z := matrix.New(x.Rows, w.Filters.Rows)
	filters := w.Filters.Transposed()
	mean := matrix.View(1, x.Cols, w.Mean)
	offset := matrix.Product(mean, filters).Data
	parallel.Ranges(x.Rows, blockRows, func(lo, hi int) {
		matrix.GemmSerial(z.RowRange(lo, hi), 1, x.RowRange(lo, hi), filters, 0)
		for i := lo; i < hi; i++ {
			vector.Sub(z.Row(i), z.Row(i), offset)
		}
	})
	return z
}
