// Package pca shows that the principal components of image patches remove their
// correlations, and are nearly Fourier components.
package pca

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/uses/codec"
)

//go:embed lesson.md
var prose string

// Lesson is "Principal components".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "pca",
		Title:   "Principal components",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Many,
		MinSide: 4 * codec.Side,
		Sharp:   true,
		Outputs: outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "pair",
				Title:    "Two pixels",
				Params:   []lesson.Parameter{rotation, whitening, distance},
				Question: "Can a change of axes remove the correlation?",
				Equation: "C = E Λ E^{T}        rotate: y = E^{T} x        whiten: z = Λ^{−1/2} y",
			},
			Draw: drawPair,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "components",
				Title:    "Components",
				Params:   []lesson.Parameter{component},
				Question: "What are the principal axes of image patches?",
				Equation: "C(x, x′) = c(x − x′)   ⇒   the eigenvectors are sinusoids",
			},
			Draw: drawComponents,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "variances",
				Title:    "Eigenvalues",
				Params:   []lesson.Parameter{componentsKept},
				Question: "How is the variance shared among them?",
				Equation: "C e_{i} = λ_{i} e_{i}",
			},
			Draw: drawVariances,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "rebuild",
				Title:    "Rebuild",
				Params:   []lesson.Parameter{componentsKept},
				Question: "How many components does a photo need?",
				Equation: "x ≈ Σ_{i ≤ k} (e_{i} · x) e_{i}",
			},
			Draw: drawRebuild,
		},
	},
})
