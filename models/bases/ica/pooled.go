package ica

import (
	"cmp"
	"context"
	"slices"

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
			down := near/3 - 1
			right := near%3 - 1
			row := (j/side + down + side) % side
			column := (j%side + right + side) % side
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
// By default it takes 200 steps at a rate of 4.
func Pooled(pools matrix.Matrix) Method {
	return func(ctx context.Context, z, start matrix.Matrix, options Options) (matrix.Matrix, error) {
		options.Steps = cmp.Or(options.Steps, 200)
		options.Rate = cmp.Or(options.Rate, 4)
		descent := rotation{score: pooledScore(pools), momentum: 0.8}
		return descent.run(ctx, z, start, options)
	}
}

// pooledScore returns the slope of Pooled's cost, with buffers for one run.
func pooledScore(pools matrix.Matrix) score {
	const floor = 0.1
	transposed := pools.Transposed()
	energies := matrix.New(shares*blockRows, pools.Rows)
	ones := slices.Repeat([]float32{1}, blockRows*pools.Rows)
	return func(g, y matrix.Matrix, share int) {
		first := share * blockRows
		e := energies.RowRange(first, first+y.Rows)
		// e_j = Σ H_ji·y_i²
		vector.MulElem(g.Data, y.Data, y.Data)
		matrix.GemmSerial(e, 1, g, transposed, 0)
		// e_j ← 1/√(floor + e_j)
		vector.Affine(e.Data, e.Data, 1, floor)
		vector.Sqrt(e.Data, e.Data)
		vector.Div(e.Data, ones, e.Data)
		// g_i = y_i·Σ H_ji·e_j
		matrix.GemmSerial(g, 1, e, pools, 0)
		vector.MulElem(g.Data, g.Data, y.Data)
	}
}
