package complexcells

import (
	"fmt"
	"math"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/bases/probe"
	"peel/models/numeric/matrix"
	"peel/models/signal/gabor"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

const (
	// subspaceFilters is the most filters that the subspaces hold.
	subspaceFilters = 96
	// mapSide is the number of filters along one side of the topographic map.
	mapSide = 10
)

// pooledCells average the squares of filters.
type pooledCells struct {
	// w has a filter in each row.
	w matrix.Matrix
	// pools has a row for each cell, with the weight that it gives each filter.
	pools matrix.Matrix
}

func learnSubspaces(j *lesson.Job, yield func(snapshot, float64)) error {
	size := group.Of(j)
	return learnPooled(j, ica.Subspaces(subspaceFilters/size, size), yield)
}

func learnMap(j *lesson.Job, yield func(snapshot, float64)) error {
	return learnPooled(j, ica.Torus(mapSide), yield)
}

func learnPooled(j *lesson.Job, pools matrix.Matrix, yield func(snapshot, float64)) error {
	filters := pools.Cols
	data, err := bases.WhitenPatches(j, side, 50_000, filters)
	if err != nil {
		return err
	}
	if data.Train.Cols < filters {
		return fmt.Errorf(
			"the patches of %s span a space of dimension %d, and this model needs %d",
			j.PhotosName(), data.Train.Cols, filters,
		)
	}
	start := orthogonal.Random(j.Rand("start"), filters, filters)
	untrained := pooledCells{w: start, pools: pools}
	s := snapshot{
		white:     data.White,
		bank:      probe.EqualEnergy(data.White, side),
		now:       untrained,
		untrained: untrained,
	}
	yield(s, 0)

	watch := func(w matrix.Matrix, step, steps int) {
		if bases.SnapshotDue(step, steps) {
			s.now = pooledCells{w: w.Clone(), pools: pools}
			yield(s, float64(step)/float64(steps))
		}
	}
	method := ica.Pooled(pools)
	_, err = method(j, data.Train, start, ica.Options{Watch: watch})
	return err
}

func (p pooledCells) Respond(z matrix.Matrix) matrix.Matrix { return ica.Energies(z, p.w, p.pools) }

func (p pooledCells) tilesEach() int { return p.pools.Cols / p.pools.Rows }

// basis returns each filter's basis function, in pixels.
func (p pooledCells) basis(white pca.Whitening) matrix.Matrix {
	return matrix.Product(p.w, white.Basis)
}

// members lists the filters that a cell pools.
func (p pooledCells) members(cell int) (members []int) {
	for i, weight := range p.pools.Row(cell) {
		if weight > 0 {
			members = append(members, i)
		}
	}
	return members
}

func (p pooledCells) parts(cell int, _ probe.Tuning, white pca.Whitening) (pictures, filters matrix.Matrix, err error) {
	members := p.members(cell)
	filters = matrix.New(len(members), p.w.Cols)
	for row, i := range members {
		copy(filters.Row(row), p.w.Row(i))
	}
	return matrix.Product(filters, white.Basis), filters, nil
}

// disagreement returns the median difference in orientation, in degrees,
// between each basis function and the next one along, if the same cell pools both.
func (p pooledCells) disagreement(j *lesson.Job, white pca.Whitening) (float64, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (float64, error) {
		fits, err := gabor.FitAll(j, p.basis(white), side)
		if err != nil {
			return 0, err
		}
		var differences []float64
		for cell := range p.pools.Rows {
			members := p.members(cell)
			for _, i := range members {
				if slices.Contains(members, i+1) {
					turn := fits[i].Orientation() - fits[i+1].Orientation()
					differences = append(differences, math.Abs(math.Remainder(turn, 180)))
				}
			}
		}
		return stats.Median(differences), nil
	})
}
