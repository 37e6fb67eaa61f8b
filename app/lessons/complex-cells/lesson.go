// Package complexcells shows three ways to learn cells that prefer an orientation, wherever its stripes fall.
package complexcells

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/signal/plane"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[snapshot]{
	Info: lesson.Info{
		ID:       "complex-cells",
		Title:    "Complex cells",
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
		Sharp:    true,
		Outputs:  outputs,
		Prose:    prose,
	},
	Model:   []lesson.Parameter{principle, group, shift},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:          "drift",
				Title:       "Drift",
				Params:      cellParams,
				Animated:    true,
				Overlay:     "phase",
				OverlayGain: true,
				Question:    "Can a cell learn to ignore where the stripes fall?",
				Physiology: "Simple cells follow a drifting grating's phase, " +
					"while complex cells mostly raise their mean rate (Skottun et al. 1991).",
			},
			Draw: drawDrift,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "fields",
				Title:    "Fields",
				Params:   cellParams,
				Question: "What does each cell pool?",
			},
			Draw: drawFields,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "population",
				Title:    "Population",
				Params:   cellParams,
				Question: "What does learning add, and is the population like V1's?",
				Physiology: "Of 308 macaque V1 cells, 124 are simple, and F1/F0 has two modes " +
					"(Ringach, Shapley and Hawken 2002). These models learn only the complex kind.",
				Equation: "selectivity = |Σ r(θ) exp(2iθ)| / Σ r(θ)",
			},
			Draw: drawPopulation,
		},
	},
})
