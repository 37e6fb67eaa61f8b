package pca

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

const (
	// blockRows samples stay in a core's cache between passes.
	blockRows = 256
	// shares is how many partial sums are kept. It is fixed, so that rounding
	// does not depend on the number of cores.
	shares = 8
)

// Mean returns the average row of x.
func Mean(x matrix.Matrix) []float32 {
	sums := matrix.New((x.Rows+blockRows-1)/blockRows, x.Cols)
	parallel.Ranges(x.Rows, blockRows, func(lo, hi int) {
		sum := sums.Row(lo / blockRows)
		for i := lo; i < hi; i++ {
			vector.Add(sum, sum, x.Row(i))
		}
	})
	mean, columns := make([]float32, x.Cols), sums.Transposed()
	for j := range mean {
		mean[j] = float32(vector.Sum(columns.Row(j)) / float64(x.Rows))
	}
	return mean
}

// Covariance returns the average row of x, and the mean of (x − mean)(x − mean)ᵀ.
func Covariance(ctx context.Context, x matrix.Matrix) ([]float32, *mat.SymDense, error) {
	mean := Mean(x)
	covariance, err := SecondMoment(ctx, x.Rows, x.Cols, func(dst []float32, i int) { vector.Sub(dst, x.Row(i), mean) })
	return mean, covariance, err
}

// SecondMoment returns the mean of vvᵀ over count vectors of a given size.
// vector writes the i-th into dst, from any goroutine, so that they need never
// all be in memory.
func SecondMoment(ctx context.Context, count, size int, vector func(dst []float32, i int)) (*mat.SymDense, error) {
	// Only the panels of columns that reach the upper triangle are multiplied.
	const panel = 64
	var sums [shares]matrix.Matrix
	parallel.Each(shares, func(share int) {
		sum, buffer := matrix.New(size, size), matrix.New(blockRows, size)
		sums[share] = sum
		for lo, end := share*count/shares, (share+1)*count/shares; lo < end && ctx.Err() == nil; lo += blockRows {
			block := buffer.RowRange(0, min(blockRows, end-lo))
			for i := range block.Rows {
				vector(block.Row(i), lo+i)
			}
			for right := size; right > 0; right -= panel {
				left := max(right-panel, 0)
				matrix.Gemm(sum.Block(0, left, right, right-left), 1,
					block.Block(0, 0, block.Rows, right).T(), block.Block(0, left, block.Rows, right-left), 1)
			}
		}
	})
	moment := mat.NewSymDense(size, nil)
	for i := range size {
		for j := i; j < size; j++ {
			var total float64
			for _, sum := range sums {
				total += float64(sum.At(i, j))
			}
			moment.SetSym(i, j, total/float64(count))
		}
	}
	return moment, ctx.Err()
}

// Symmetric converts a symmetric matrix for gonum, which reads its upper triangle.
func Symmetric(m matrix.Matrix) *mat.SymDense {
	return mat.NewSymDense(m.Rows, m.Dense().RawMatrix().Data)
}
