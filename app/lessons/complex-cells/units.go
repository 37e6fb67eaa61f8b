package complexcells

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/probe"
	"peel/models/bases/slow"
	"peel/models/numeric/matrix"
	"peel/models/signal/gabor"
	"peel/models/signal/patches"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

// complexCells is a population at one step of learning.
type complexCells struct {
	white pca.Whitening
	bank  probe.Bank
	// now and untrained are either pooled filters or slow features.
	now, untrained complexUnits
}

// complexUnits are cells that respond to whitened patches.
type complexUnits interface {
	Respond(z matrix.Matrix) matrix.Matrix
	// parts returns the patterns that a cell combines, as pictures and as filters on whitened patches.
	parts(cell int, tuning probe.Tuning, white pca.Whitening) (pictures, filters matrix.Matrix, err error)
	// tilesEach is the number of tiles of the Fields page that belong to one cell.
	tilesEach() int
}

// complexPooled are cells that average the squares of filters. Rows of w are filters.
type complexPooled struct{ w, pools matrix.Matrix }

func (p complexPooled) Respond(z matrix.Matrix) matrix.Matrix { return ica.Energies(z, p.w, p.pools) }

func (p complexPooled) tilesEach() int { return p.pools.Cols / p.pools.Rows }

// members lists the filters that a cell pools.
func (p complexPooled) members(cell int) (members []int) {
	for i, weight := range p.pools.Row(cell) {
		if weight > 0 {
			members = append(members, i)
		}
	}
	return members
}

func (p complexPooled) parts(
	cell int, _ probe.Tuning, white pca.Whitening,
) (pictures, filters matrix.Matrix, err error) {
	members := p.members(cell)
	filters = matrix.New(len(members), p.w.Cols)
	for row, i := range members {
		copy(filters.Row(row), p.w.Row(i))
	}
	return matrix.Product(filters, white.Basis), filters, nil
}

type complexSlow struct{ slow.Units }

func (complexSlow) tilesEach() int { return 3 }

// parts are the two patches of unit length that excite the cell most, and the
// one that suppresses it most: eigenvectors of its quadratic form in pixels.
func (s complexSlow) parts(
	cell int, tuning probe.Tuning, white pca.Whitening,
) (pictures, filters matrix.Matrix, err error) {
	axes, n := white.Filters.Clone(), white.Filters.Rows
	patches.Normalize(axes)
	gains := matrix.Product(white.Filters, axes.T())
	form := matrix.New(n, n)
	matrix.Gemm(form, float32(tuning.Sign), gains, matrix.Product(s.Form(cell, n), gains), 0)
	_, vectors, err := pca.Eigen(pca.Symmetric(form))
	if err != nil {
		return pictures, filters, err
	}
	copy(vectors.Row(2), vectors.Row(n-1))
	pictures = matrix.Product(vectors.RowRange(0, s.tilesEach()), axes)
	return pictures, matrix.Product(pictures.RowRange(0, 2), white.Basis.T()), nil
}

// complexTunings holds every cell's responses to gratings.
type complexTunings []probe.Tuning

func (c complexCells) tunings(j *lesson.Job, trained bool) (complexTunings, error) {
	type key bool
	units := c.untrained
	if trained {
		units = c.now
	}
	return lesson.Derived(j, key(trained), func(*lesson.Job) (complexTunings, error) {
		return c.bank.Tune(units.Respond), nil
	})
}

// chosen returns the cell that the user picked, or else the one that cares most
// for orientation and least for phase.
func (c complexCells) chosen(j *lesson.Job, t complexTunings) (cell int) {
	tile := complexTile.Of(j)
	if tile >= 0 {
		return min(tile/c.now.tilesEach(), len(t)-1)
	}
	merits := t.selectivities()
	floats.Sub(merits, t.modulations(2))
	return floats.MaxIdx(merits)
}

// modulations returns each cell's Fk/F0.
func (t complexTunings) modulations(k int) (each []float64) {
	for _, tuning := range t {
		each = append(each, probe.Modulation(tuning.ByPhase, k))
	}
	return each
}

func (t complexTunings) selectivities() (each []float64) {
	for _, tuning := range t {
		each = append(each, tuning.Selectivity())
	}
	return each
}

// disagreement returns the median difference in orientation, in degrees,
// between each basis function and the next one along, if the same cell pools both.
func (p complexPooled) disagreement(j *lesson.Job, white pca.Whitening) (float64, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(j *lesson.Job) (float64, error) {
		fits, err := gabor.FitAll(j, matrix.Product(p.w, white.Basis), side)
		var differences []float64
		for cell := range p.pools.Rows {
			members := p.members(cell)
			for _, i := range members {
				if slices.Contains(members, i+1) {
					differences = append(
						differences, math.Abs(math.Remainder(fits[i].Orientation()-fits[i+1].Orientation(), 180)),
					)
				}
			}
		}
		return stats.Median(differences), err
	})
}
