// Package correlation shows how well one pixel predicts another, by distance and direction.
package correlation

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is "Correlation".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "correlation",
		Title:   "Correlation",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Several,
		MinSide: 16,
		Outputs: outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "pairs",
				Title:    "Pairs",
				Params:   []lesson.Parameter{distance, direction},
				Question: "Does one pixel tell you about another?",
				Equation: "r(d) = cov[ I(x), I(x + d) ] / ( σ_{I(x)} σ_{I(x + d)} )",
			},
			Draw: drawPairs,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "distance",
				Title:    "Distance",
				Params:   []lesson.Parameter{direction},
				Question: "How far does the likeness reach?",
				Equation: "variance explained by a pixel d away = r(d)^{2}",
			},
			Draw: drawDistance,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "map",
				Title:    "Autocorrelation",
				Params:   []lesson.Parameter{distance, direction},
				Question: "Is it the same in every direction?",
				Equation: "r(Δx, Δy) ∝ inverse Fourier transform of the power spectrum",
			},
			Draw: drawMap,
		},
	},
})
