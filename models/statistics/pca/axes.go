package pca

import (
	"cmp"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// Along returns the variance of the samples along a unit vector u: uᵀ·C·u.
func (c Components) Along(u []float32) (variance float64) {
	for i, v := range c.Variances {
		cosine := vector.Dot(u, c.Axes.Row(i))
		variance += v * cosine * cosine
	}
	return variance
}

// Compared returns another orthonormal basis in the form of Components, with
// the samples' variance along each of its rows, largest first.
func (c Components) Compared(basis matrix.Matrix) Components {
	variances := make([]float64, basis.Rows)
	order := make([]int, basis.Rows)
	for i := range order {
		variances[i] = c.Along(basis.Row(i))
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(variances[b], variances[a]) })
	other := Components{
		Mean:      c.Mean,
		Variances: make([]float64, basis.Rows),
		Axes:      matrix.New(basis.Rows, basis.Cols),
	}
	for i, from := range order {
		other.Variances[i] = variances[from]
		copy(other.Axes.Row(i), basis.Row(from))
	}
	return other
}

// Overlap returns the share of the first k axes that lies in the span of
// another's first k. It is 1 if the spans agree, and k/n by chance in n dimensions.
func (c Components) Overlap(other Components, k int) float64 {
	ours := c.Axes.RowRange(0, k)
	theirs := other.Axes.RowRange(0, k)
	cosines := matrix.Product(ours, theirs.T()).Data
	return vector.Dot(cosines, cosines) / float64(k)
}

// Explained returns the share of the variance that the first k axes hold.
func (c Components) Explained(k int) float64 {
	var kept, total float64
	for i, v := range c.Variances {
		total += v
		if i < k {
			kept = total
		}
	}
	return kept / total
}

// Project returns the rows of x with all but their first k components dropped,
// x·Eₖ·Eₖᵀ. The caller centres x.
func (c Components) Project(x matrix.Matrix, k int) matrix.Matrix {
	axes := c.Axes.RowRange(0, k)
	coordinates := matrix.Product(x, axes.T())
	return matrix.Product(coordinates, axes)
}
