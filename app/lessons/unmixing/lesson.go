// Package unmixing shows, in two dimensions, how independent sources are found from their mixtures alone.
package unmixing

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "unmixing",
		Title:   "Unmixing",
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 32,
		Outputs: outputs,
		Prose:   prose,
	},
	Model: []lesson.Parameter{
		sourceKinds[0],
		sourceKinds[1],
		sampleCount,
		columns[0],
		columns[1],
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:        "mixture",
				Title:     "Mixture",
				Synthetic: true,
				Question:  "Can two sources be found from their mixtures alone?",
				Equation:  "x = A s = s_{1} a_{1} + s_{2} a_{2}",
			},
			Draw: drawMixture,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:        "methods",
				Title:     "Methods",
				Synthetic: true,
				Question:  "Is uncorrelated the same as independent?",
				Equation:  "y = R Λ^{−1/2} E^{T} x:   whiten, then rotate",
			},
			Draw: drawMethods,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:        "pursuit",
				Title:     "Pursuit",
				Synthetic: true,
				Params:    []lesson.Parameter{angle},
				Question:  "Which direction looks least Gaussian?",
				Equation:  "y = z_{1} cos θ + z_{2} sin θ,   kurtosis = mean y^{4} / (mean y^{2})^{2}",
			},
			Draw: drawPursuit,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:        "limits",
				Title:     "Limits",
				Slow:      true,
				Synthetic: true,
				Question:  "When does unmixing fail?",
				Equation:  "FOBI: the eigenvalues of mean |z|^{2} z z^{T} are kurtosis_{i} + 1",
			},
			Draw: drawLimits,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "photos",
				Title:    "Photos",
				Params:   []lesson.Parameter{otherPhoto, fromEdges},
				Question: "Can two mixed photos be pulled apart?",
				Equation: "x = A s,   so  ∂x = A ∂s",
			},
			Draw: drawPhotos,
		},
	},
})
