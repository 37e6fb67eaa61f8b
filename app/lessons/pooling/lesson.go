// Package pooling shows that taking local maxima buys tolerance to shifts.
package pooling

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*network]{
	Info: lesson.Info{
		ID:      "pooling",
		Title:   "Max pooling",
		Prose:   prose,
		Outputs: outputs,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: field + reach,
		Caveats: []string{"A reduced HMAX: one scale and one template."},
	},
	Model:   []lesson.Parameter{window, centre},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*network]{
		{
			Draw: drawTolerance,
			PageInfo: lesson.PageInfo{
				ID:       "tolerance",
				Title:    "Tolerance",
				Params:   []lesson.Parameter{fieldShift},
				Question: "What does taking a maximum buy?",
				Equation: "S1 = |filter · image|,   C1 = max of nearby S1,   C2 = max of all S2",
				Physiology: "Complex cells respond to a bar anywhere in their field; " +
					"simple cells do not (Hubel and Wiesel 1962).",
			},
		},
		{
			Draw: drawLayers,
			PageInfo: lesson.PageInfo{
				ID:       "layers",
				Title:    "Layers",
				Params:   []lesson.Parameter{fieldShift},
				Question: "What does each layer see?",
				Equation: "S2 = exp(−2 |C1 − T|^{2} / |T|^{2})   for a stored template T",
			},
		},
		{
			Draw: drawSelectivity,
			PageInfo: lesson.PageInfo{
				ID:       "selectivity",
				Title:    "Selectivity",
				Params:   []lesson.Parameter{fieldShift},
				Question: "Can the tolerant unit still tell photos apart?",
				Equation: "C2 = max of S2 over all positions",
			},
		},
	},
})
