package ica

import (
	"math"
	"slices"
	"testing"

	"peel/models/numeric/matrix"
	"peel/models/numeric/random"
	"peel/models/numeric/vector"
	"peel/models/statistics/orthogonal"
)

func TestPooledFindsComponentsThatAreActiveTogether(t *testing.T) {
	const groups, size = 3, 4
	rng := random.New(1, "subspaces")
	z := matrix.New(20_000, groups*size)
	for group := range slices.Chunk(z.Data, size) {
		random.FillNormal(rng, group, rng.ExpFloat64()/math.Sqrt2)
	}
	pools := Subspaces(groups, size)
	// Pools that hold halves of two groups are local minima, so the start only half mixes them.
	start := random.Matrix(rng, z.Cols, z.Cols, 0.25)
	vector.Add(start.Data, start.Data, matrix.Identity(z.Cols).Data)
	orthogonal.NewCorrector(z.Cols, z.Cols).Finish(start)
	w, _ := Pooled(pools)(t.Context(), z, start, Options{})
	// The pools' energies for each true axis: all of it should fall in its group's one pool.
	energies := Energies(matrix.Identity(z.Cols), w, pools)
	for axis := range z.Cols {
		leader := energies.Row(axis - axis%size)
		pool := slices.Index(leader, slices.Max(leader))
		share := size * energies.At(axis, pool)
		if share < 0.98 {
			t.Errorf("only %.2f of axis %d is in its group's pool", share, axis)
		}
	}
}

func TestTorusWrapsRound(t *testing.T) {
	var near []int
	for i, weight := range Torus(4).Row(0) {
		if weight == 1.0/9 {
			near = append(near, i)
		}
	}
	want := []int{0, 1, 3, 4, 5, 7, 12, 13, 15}
	if !slices.Equal(near, want) {
		t.Errorf("the corner pools %v, want %v", near, want)
	}
}
