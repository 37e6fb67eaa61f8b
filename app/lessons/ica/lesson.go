// Package ica shows that the axes along which image patches are least Gaussian are short oriented edges.
package ica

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
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:       "ica",
		Title:    "ICA",
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Log,
		MinSide:  bases.MinSide,
		Caveats:  []string{"Patches lose their mean and pass through a gain control."},
		Sharp:    true,
		Outputs:  outputs,
		Prose:    prose,
	},
	Model:   []lesson.Parameter{method, bases.PatchSide, components, patchCount},
	Learn:   learn,
	Measure: measure,
	Pages: append([]lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:         "basis",
				Title:      "Basis",
				Params:     tileParams,
				Physiology: bases.GaborPhysiology,
				Question:   "Which axes make the responses to patches least Gaussian?",
			},
			Draw: drawBasis,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "pca",
				Title:    "Beside PCA",
				Params:   []lesson.Parameter{showFilters},
				Question: "Is it enough for responses to be uncorrelated?",
				Equation: "z = Λ^{−1/2} E^{T} x,   y = W z,   ⟨z z^{T}⟩ = I",
			},
			Draw: drawPCA,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "objective",
				Title:    "Objective",
				Params:   tileParams,
				Question: "How much sparser does learning make the responses?",
			},
			Draw: drawObjective,
		},
	}, bases.SharedPages("components", transferPage, tileParams...)...),
})
