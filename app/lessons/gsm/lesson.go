// Package gsm shows that a subband is nearly a Gaussian scale mixture: divided
// by its local deviation, it loses its heavy tails.
package gsm

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/variance"
)

//go:embed lesson.md
var prose string

// Lesson is "Scale mixture".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "gsm",
		Title:         "Scale mixture",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       variance.BorderedMinSide,
		Caveats:       variance.FloorCaveats,
		Gridless:      true,
		Outputs:       outputs,
	},
	Model:   []lesson.Parameter{variance.WindowSpacing, windowRadius},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "divide",
				Title:    "Divide",
				Params:   []lesson.Parameter{division, histograms.LitResponses},
				Question: "Does dividing by the local deviation remove the heavy tails?",
				Equation: "u = L / s,    s^{2} = mean of the neighbours' L^{2}",
			},
			Draw: drawDivide,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "factors",
				Title:    "Factors",
				Params:   []lesson.Parameter{division},
				Question: "Which factor holds the layout of the scene?",
				Equation: "L = s · u",
			},
			Draw: drawFactors,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "mixture",
				Title:    "Mixture",
				Params:   []lesson.Parameter{histograms.LitResponses},
				Question: "How can Gaussians add up to heavy tails?",
				Equation: "P(L) = ∑ P(s) · Gaussian(L; s)",
			},
			Draw: drawMixture,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "shuffle",
				Title:    "Shuffle",
				Question: "Would division make any histogram Gaussian?",
				Equation: "|L| / s ≤ √n,  if L is one of the n values in s",
			},
			Draw: drawShuffle,
		},
	},
})
