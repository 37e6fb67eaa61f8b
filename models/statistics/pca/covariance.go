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
	const few = 4 // So short a vector operation would wait for the last one's result.
	blocks := (x.Rows + blockRows - 1) / blockRows
	sums := matrix.New(blocks, x.Cols)
	parallel.Ranges(x.Rows, blockRows, func(lo, hi int) {
		sum := sums.Row(lo / blockRows)
		for i := lo; i < hi; i++ {
			if x.Cols > few {
				vector.Add(sum, sum, x.Row(i))
				continue
			}
			for j, v := range x.Row(i) {
				sum[j] += v
			}
		}
	})
	mean := make([]float32, x.Cols)
	columns := sums.Transposed()
	for j := range mean {
		total := vector.Sum(columns.Row(j))
		mean[j] = float32(total / float64(x.Rows))
	}
	return mean
}

// Covariance returns the average row of x, and the mean of (x − mean)(x − mean)ᵀ.
func Covariance(ctx context.Context, x matrix.Matrix) ([]float32, *mat.SymDense, error) {
	mean := Mean(x)
	centred := func(dst []float32, i int) { vector.Sub(dst, x.Row(i), mean) }
	covariance, err := SecondMoment(ctx, x.Rows, x.Cols, centred)
	return mean, covariance, err
}

// SecondMoment returns the mean of vvᵀ over count vectors of a given size.
// fill writes the i-th into dst, from any goroutine, so that they need never
// all be in memory.
func SecondMoment(ctx context.Context, count, size int, fill func(dst []float32, i int)) (*mat.SymDense, error) {
	var sums [shares]matrix.Matrix
	parallel.Each(shares, func(share int) {
		sums[share] = matrix.New(size, size)
		buffer := matrix.New(blockRows, size)
		start := share * count / shares
		end := (share + 1) * count / shares
		for lo := start; lo < end && ctx.Err() == nil; lo += blockRows {
			block := buffer.RowRange(0, min(blockRows, end-lo))
			for i := range block.Rows {
				fill(block.Row(i), lo+i)
			}
			addUpperProducts(sums[share], block)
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

// addUpperProducts adds xᵀ·x to sum, but only in the panels of columns that reach the upper triangle.
func addUpperProducts(sum, x matrix.Matrix) {
	const panelWidth = 64
	for right := x.Cols; right > 0; right -= panelWidth {
		left := max(right-panelWidth, 0)
		leading := x.Block(0, 0, x.Rows, right)
		panel := x.Block(0, left, x.Rows, right-left)
		dst := sum.Block(0, left, right, right-left)
		matrix.GemmSerial(dst, 1, leading.T(), panel, 1)
	}
}

// Symmetric converts a symmetric matrix for gonum, which reads its upper triangle.
func Symmetric(m matrix.Matrix) *mat.SymDense {
	return mat.NewSymDense(m.Rows, m.Dense().RawMatrix().Data)
}
