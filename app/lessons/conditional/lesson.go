// Package conditional shows that one filter's response predicts the size of its
// neighbour's, and that dividing by the local deviation removes this.
package conditional

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

//go:embed lesson.md
var prose string

// Lesson is "Bow-ties".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "conditional",
		Title:         "Bow-ties",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       variance.BorderedMinSide,
		Caveats:       variance.FloorCaveats,
		Gridless:      true,
		Outputs:       outputs,
	},
	Model:   []lesson.Parameter{neighbourKind, distance, angle, variance.WindowSpacing},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "bowtie",
				Title:    "Bow-tie",
				Params:   []lesson.Parameter{litColumns},
				Question: "Does one filter's response say anything about its neighbour's?",
				Equation: "var(L_{1} | L_{2}) = w L_{2}^{2} + σ^{2}",
			},
			Draw: drawBowtie,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "slices",
				Title:    "Slices",
				Params:   []lesson.Parameter{litColumns},
				Question: "What does one column of the bow-tie look like?",
				Equation: "P(L_{1} | L_{2}) = P(L_{1}, L_{2}) / P(L_{2})",
			},
			Draw: drawSlices,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "joint",
				Title:    "Joint",
				Question: "Are the two responses independent?",
				Equation: "independent means P(L_{1}, L_{2}) = P(L_{1}) · P(L_{2})",
			},
			Draw: drawJoint,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "divide",
				Title:    "Divide",
				Question: "Does dividing by the local deviation undo the bow-tie?",
				Equation: "u_{1} = L_{1} / s_{1},    u_{2} = L_{2} / s_{2}",
			},
			Draw: drawDivide,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "neighbours",
				Title:    "Neighbours",
				Question: "Is it the same for every kind of neighbour?",
				Equation: "I = H(L_{1}) + H(L_{2}) − H(L_{1}, L_{2})",
			},
			Draw: drawNeighbours,
		},
	},
})
