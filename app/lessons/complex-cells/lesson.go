// Package complexcells is the lesson "Complex cells".
package complexcells

import (
	_ "embed"
	"fmt"
	"math/rand/v2"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/bases/probe"
	"peel/models/bases/slow"
	"peel/models/numeric/matrix"
	"peel/models/signal/patches"
	"peel/models/signal/plane"
	"peel/models/statistics/orthogonal"
	"peel/models/statistics/pca"
	"peel/models/statistics/stats"
)

const (
	side = 12
	// components is the most that subspaces hold, and mapSide² what the map does.
	components = 96
	mapSide    = 10
	slowUnits  = 24
)

// model is one account of complex cells.
type model struct {
	learn    func(*lesson.Job, func(complexCells, float64)) error
	equation string
}

var (
	choice = lesson.NewChoice(lesson.Param{
		Name:  "model",
		Label: "Model",
		Help:  "The principle from which the cells are learned.",
	},
		lesson.Opt(
			"subspace",
			"Subspace ICA",
			model{learnSubspaces, "e = mean of y_{i}^{2} in a group;  minimise ⟨√(0.1 + e)⟩"},
		),
		lesson.Opt(
			"topographic",
			"Topographic ICA",
			model{learnMap, "e = mean of y_{i}^{2} over 3×3 neighbours;  minimise ⟨√(0.1 + e)⟩"},
		),
		lesson.Opt("slow", "Slow features", model{
			learnSlow, "y = z^{T} Q z + w·z;  minimise Δ = ⟨(y_{t+1} − y_{t})^{2}⟩",
		}))
	group = lesson.NewInt(lesson.Param{
		Name:    "group",
		Label:   "Subspace size",
		Unit:    "filters",
		Min:     2,
		Max:     8,
		Default: 8,
		Help:    "For subspace ICA: the number of filters that one cell pools.",
	})
	complexShift = lesson.NewNumber(lesson.Param{
		Name:    "shift",
		Label:   "Slow-feature shift",
		Unit:    "pixels",
		Min:     0.5,
		Max:     2,
		Default: 1,
		More:    true,
		Help:    "For slow features: the deviation of the movement from one frame to the next.",
	})
	complexTile = lesson.NewInt(lesson.Param{
		Name:     "tile",
		Label:    "Cell, by its tile",
		Min:      -1,
		MinLabel: "automatic",
		Max:      mapSide*mapSide - 1,
		Default:  -1,
		Help:     "Probes the cell to which this tile of the Fields page belongs. −1 takes the most complex cell.",
	})
)

var controls = []lesson.Parameter{complexTile}

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[complexCells]{
	Info: lesson.Info{
		ID:       "complex-cells",
		Title:    "Complex cells",
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
	},
	Model: []lesson.Parameter{choice, group, complexShift},
	Learn: func(j *lesson.Job, yield func(complexCells, float64)) error {
		return choice.Of(j).learn(j, yield)
	},
	Measure: measure,
	Pages: []lesson.Page[complexCells]{
		{
			Draw: drawDrift,
			PageInfo: lesson.PageInfo{
				ID:         "drift",
				Title:      "Drift",
				Params:     controls,
				Animated:   true,
				Overlay:    "phase",
				Question:   "Can a cell learn to ignore where the stripes fall?",
				Physiology: "Simple cells follow a drifting grating's phase, while complex cells mostly raise their mean rate (Skottun et al. 1991).",
			},
		},
		{
			Draw: drawFields,
			PageInfo: lesson.PageInfo{
				ID:       "fields",
				Title:    "Fields",
				Params:   controls,
				Question: "What does each cell pool?",
			},
		},
		{
			Draw: drawPopulation,
			PageInfo: lesson.PageInfo{
				ID:       "population",
				Title:    "Population",
				Params:   controls,
				Question: "Pooling anything blurs phase, so what does learning add?",
				Equation: "selectivity = |Σ r(θ) exp(2iθ)| / Σ r(θ)",
			},
		},
	},
})

func learnSubspaces(j *lesson.Job, yield func(complexCells, float64)) error {
	return learnPooled(j, ica.Subspaces(components/group.Of(j), group.Of(j)), yield)
}

func learnMap(j *lesson.Job, yield func(complexCells, float64)) error {
	return learnPooled(j, ica.Torus(mapSide), yield)
}

func learnPooled(j *lesson.Job, pools matrix.Matrix, yield func(complexCells, float64)) error {
	data, err := bases.WhitenPatches(j, side, 50_000, pools.Cols)
	if err != nil {
		return err
	}
	if data.Train.Cols < pools.Cols {
		return fmt.Errorf(
			"the patches of %s span a space of dimension %d, and this model needs %d",
			j.PhotosName(),
			data.Train.Cols,
			pools.Cols,
		)
	}
	start := complexPooled{orthogonal.Random(j.Rand("start"), pools.Cols, pools.Cols), pools}
	cells := complexCells{data.White, probe.EqualEnergy(data.White, side), start, start}
	yield(cells, 0)
	_, err = ica.Pooled(pools)(j, data.Train, start.w, func(w matrix.Matrix, step, steps int) {
		if bases.SnapshotDue(step, steps) {
			cells.now = complexPooled{w.Clone(), pools}
			yield(cells, float64(step)/float64(steps))
		}
	})
	return err
}

// complexFrames are pairs of whitened patches, a moment apart.
type complexFrames struct {
	white         pca.Whitening
	first, second matrix.Matrix
}

func framesOf(j *lesson.Job) (complexFrames, error) {
	const pairs, dimensions, pixels = 40_000, 30, side * side
	type key struct {
		photos lesson.PhotosKey
		seed   uint64
		shift  float64
	}
	shift := complexShift.Of(j)
	return lesson.Cached(j, key{j.PhotosKey(), j.Seed(), shift}, func(j *lesson.Job) (complexFrames, error) {
		j.Notef("Shifted pairs of patches stand in for film.")
		x, err := bases.PoolRows(j, pairs, 2*pixels, func(rng *rand.Rand, dst matrix.Matrix, img plane.Plane) {
			patches.DrawPairs(rng, dst, img, side, shift)
		})
		if err != nil {
			return complexFrames{}, err
		}
		first, second := x.Block(0, 0, x.Rows, pixels), x.Block(0, pixels, x.Rows, pixels)
		principal, err := pca.Fit(j, first)
		if err == nil && principal.Rank() < dimensions {
			err = slow.ErrDegenerate
		}
		if err != nil {
			return complexFrames{}, fmt.Errorf("%s: %w", j.PhotosName(), err)
		}
		white := principal.Whitening(dimensions)
		return complexFrames{white, white.Apply(first), white.Apply(second)}, nil
	})
}

func learnSlow(j *lesson.Job, yield func(complexCells, float64)) error {
	frames, err := framesOf(j)
	if err != nil {
		return err
	}
	start := complexSlow{slow.RandomUnits(j.Rand("untrained"), slowUnits, frames.first.Cols)}
	cells := complexCells{frames.white, probe.EqualContrast(frames.white, side), start, start}
	yield(cells, 0)
	problem, err := slow.NewProblem(j, frames.first, frames.second)
	if err == nil {
		_, err = problem.Learn(j, j.Rand("start"), slowUnits, func(step int, units slow.Units) {
			cells.now = complexSlow{units}
			yield(cells, float64(step)/slow.Steps)
		})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", j.PhotosName(), err)
	}
	return nil
}

func measure(j *lesson.Job, c complexCells) (lesson.Findings, error) {
	tunings, err := c.tunings(j, true)
	if err != nil {
		return lesson.Findings{}, err
	}
	findings := lesson.Findings{Values: map[string]float64{
		"f1_f0":       stats.Median(tunings.modulations(1)),
		"f2_f0":       stats.Median(tunings.modulations(2)),
		"selectivity": stats.Median(tunings.selectivities()),
	}}
	switch units := c.now.(type) {
	case complexPooled:
		findings.Arrays = map[string]matrix.Matrix{
			"filters": ica.Filters(units.w, c.white),
			"basis":   matrix.Product(units.w, c.white.Basis),
		}
		findings.Values["orientation_difference"], err = units.disagreement(j, c.white)
	case complexSlow:
		if units.Deltas != nil {
			findings.Values["delta"] = stats.Median(units.Deltas)
		}
	}
	return findings, err
}
