package ica

import (
	"context"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// Subspaces returns the pooling matrix of independent subspace analysis
// (Hyvärinen & Hoyer 2000): row j averages the j-th run of size components.
func Subspaces(groups, size int) matrix.Matrix {
	pools := matrix.New(groups, groups*size)
	for i := range pools.Cols {
		pools.Set(i/size, i, 1/float32(size))
	}
	return pools
}

// Torus returns the pooling matrix of topographic ICA (Hyvärinen, Hoyer & Inki
// 2001): each row averages 3×3 neighbours on a side×side grid that wraps round.
func Torus(side int) matrix.Matrix {
	pools := matrix.New(side*side, side*side)
	for j := range pools.Rows {
		for near := range 9 {
			row, column := (j/side+near/3-1+side)%side, (j%side+near%3-1+side)%side
			pools.Row(j)[row*side+column] += 1.0 / 9
		}
	}
	return pools
}

// Energies returns e_j = Σ H_ji·y_i² for each sample z, where H is pools.
func Energies(z, w, pools matrix.Matrix) matrix.Matrix {
	y := matrix.Product(z, w.T())
	vector.MulElem(y.Data, y.Data, y.Data)
	return matrix.Product(y, pools.T())
}

// Pooled returns the rotation that makes pooled energies sparse, so that
// components which are active together end up in the same pool. It minimises
// the mean of √(0.1 + e), whose slope in y_i is y_i·Σ H_ji/√(0.1 + e_j).
func Pooled(pools matrix.Matrix) Method {
	const floor = 0.1
	return func(ctx context.Context, z, start matrix.Matrix, watch Watcher) (matrix.Matrix, error) {
		transposed, energies := pools.Transposed(), matrix.New(shares*blockRows, pools.Rows)
		ones := make([]float32, blockRows*pools.Rows)
		vector.Affine(ones, ones, 0, 1)
		slope := func(g, y matrix.Matrix, share int) {
			e := energies.RowRange(share*blockRows, share*blockRows+y.Rows)
			vector.MulElem(g.Data, y.Data, y.Data)
			matrix.Mul(e, g, transposed)
			vector.Affine(e.Data, e.Data, 1, floor)
			vector.Sqrt(e.Data, e.Data)
			vector.Div(e.Data, ones, e.Data)
			matrix.Mul(g, e, pools)
			vector.MulElem(g.Data, g.Data, y.Data)
		}
		return rotation{score: slope, rate: 4, momentum: 0.8, steps: 200}.run(ctx, z, start, watch)
	}
}
