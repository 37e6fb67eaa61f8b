package orthogonal

import (
	"context"
	"math/rand/v2"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/signal/patches"
	"peel/models/statistics/pca"
)

// Leading returns the n largest eigenvalues of a positive definite matrix, and
// their eigenvectors as rows, by subspace iteration. It suits a spectrum that
// falls at least as fast as 1/rank.
func Leading(ctx context.Context, rng *rand.Rand, c matrix.Matrix, n int) ([]float64, matrix.Matrix, error) {
	const rounds = 8
	x := random.Matrix(rng, min(n+n/2, c.Rows), c.Cols, 1)
	for range rounds {
		if err := ctx.Err(); err != nil {
			return nil, matrix.Matrix{}, err
		}
		x = matrix.Product(x, c)
		gramSchmidt(x)
	}
	within := matrix.Product(matrix.Product(x, c), x.T())
	values, vectors, err := pca.Eigen(pca.Symmetric(within))
	if err != nil {
		return nil, matrix.Matrix{}, err
	}
	return values[:n], matrix.Product(vectors.RowRange(0, n), x), nil
}

func gramSchmidt(m matrix.Matrix) {
	for i := range m.Rows {
		row := m.Row(i)
		for k := range i {
			vector.AddScaled(row, m.Row(k), float32(-vector.Dot(row, m.Row(k))))
		}
		patches.Normalize(m.RowRange(i, i+1))
	}
}
