package ica

import (
	"context"
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

// FOBI is Cardoso's (1989) fourth-order blind identification: W's rows are the
// eigenvectors of the mean of |z|²·zzᵀ. It takes one step and ignores the
// start, but separates only sources whose kurtoses differ.
func FOBI(ctx context.Context, z, _ matrix.Matrix, options Options) (matrix.Matrix, error) {
	weighted, err := pca.SecondMoment(ctx, z.Rows, z.Cols, func(dst []float32, i int) {
		sample := z.Row(i)
		length := math.Sqrt(vector.Dot(sample, sample))
		vector.Scale(dst, sample, float32(length))
	})
	if err != nil {
		return matrix.Matrix{}, err
	}
	_, w, err := pca.Eigen(weighted)
	if err != nil {
		return matrix.Matrix{}, err
	}
	options.show(w, 1, 1)
	return w, nil
}
