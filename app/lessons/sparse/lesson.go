// Package sparse shows that atoms learned to build any patch, a few at a time, look like simple cells.
package sparse

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/signal/plane"
)

const equation = "E = |x − B c|^{2} + λ Σ |c_{i}|^{p}"

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:       "sparse",
		Title:    "Sparse coding",
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
		Caveats:  []string{"Photos are whitened, and patches pass through a gain control."},
		Sharp:    true,
		Outputs:  outputs,
		Prose:    prose,
	},
	Model:   []lesson.Parameter{lambda, exponent, atomCount, bases.PatchSide},
	Learn:   learn,
	Measure: measure,
	Pages: append([]lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:         "atoms",
				Title:      "Atoms",
				Params:     []lesson.Parameter{tile},
				Physiology: bases.GaborPhysiology,
				Question:   "Which atoms can build any patch, a few at a time?",
				Equation:   equation,
			},
			Draw: drawAtoms,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "rebuild",
				Title:    "Rebuild",
				Params:   []lesson.Parameter{termCount, example},
				Question: "How few atoms does one patch need?",
				Equation: "x ≈ c_{1} b_{1} + c_{2} b_{2} + … + c_{k} b_{k}",
			},
			Draw: drawRebuild,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "energy",
				Title:    "Energy",
				Params:   []lesson.Parameter{tile},
				Question: "What does learning the atoms gain?",
				Equation: equation,
			},
			Draw: drawEnergy,
		},
	}, bases.SharedPages("atoms", transferPage, tile)...),
})
