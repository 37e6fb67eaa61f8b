package orthogonal

import (
	"cmp"
	"context"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/statistics/pca"
)

// Options sets the search for leading eigenvectors. A field left at zero takes its default.
type Options struct {
	// Rounds is the number of iterations. The default is 8; a flatter spectrum needs more.
	Rounds int
}

// Leading returns the n largest eigenvalues of a positive definite matrix, and
// their eigenvectors as rows, by subspace iteration. The default Options suit a
// spectrum that falls at least as fast as 1/rank.
func Leading(ctx context.Context, rng *rand.Rand, c matrix.Matrix, n int) ([]float64, matrix.Matrix, error) {
	return Options{}.Leading(ctx, rng, c, n)
}

// Leading is the function of that name, with these options.
func (o Options) Leading(
	ctx context.Context, rng *rand.Rand, c matrix.Matrix, n int,
) ([]float64, matrix.Matrix, error) {
	o.Rounds = cmp.Or(o.Rounds, 8)
	tracked := min(n+n/2, c.Rows) // Spare directions make the last of the n converge sooner.
	x := random.Matrix(rng, tracked, c.Cols, 1)
	for range o.Rounds {
		if err := ctx.Err(); err != nil {
			return nil, matrix.Matrix{}, err
		}
		x = matrix.Product(x, c)
		gramSchmidt(x)
	}
	mapped := matrix.Product(x, c)
	within := matrix.Product(mapped, x.T())
	values, vectors, err := pca.Eigen(pca.Symmetric(within))
	if err != nil {
		return nil, matrix.Matrix{}, err
	}
	return values[:n], matrix.Product(vectors.RowRange(0, n), x), nil
}

// gramSchmidt makes the rows orthonormal a block at a time, so that most of the work is matrix products.
func gramSchmidt(m matrix.Matrix) {
	const blockRows = 32
	for lo := 0; lo < m.Rows; lo += blockRows {
		hi := min(lo+blockRows, m.Rows)
		block := m.RowRange(lo, hi)
		gramSchmidtByRow(block)
		if hi < m.Rows {
			later := m.RowRange(hi, m.Rows)
			matrix.Gemm(later, -1, matrix.Product(later, block.T()), block, 1)
		}
	}
}

func gramSchmidtByRow(m matrix.Matrix) {
	for i := range m.Rows {
		row := m.Row(i)
		for k := range i {
			earlier := m.Row(k)
			overlap := vector.Dot(row, earlier)
			vector.AddScaled(row, earlier, float32(-overlap))
		}
		patches.Normalize(m.RowRange(i, i+1))
	}
}
