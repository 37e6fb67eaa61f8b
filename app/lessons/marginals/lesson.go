// Package marginals shows that oriented filters' responses to a photo are not
// Gaussian: most are near zero, and a few are huge.
package marginals

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
)

//go:embed lesson.md
var prose string

// Lesson is "Subband histograms".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:       "marginals",
		Title:    "Subband histograms",
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Several,
		MinSide:  64,
		Gridless: true,
		Outputs:  outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "tails",
				Title:    "Heavy tails",
				Params:   []lesson.Parameter{bandScale, bandOrientation, histograms.LitResponses},
				Question: "Are a filter's responses Gaussian?",
				Equation: "P(x) ∝ exp(−|x / s|^{p})",
			},
			Draw: drawTails,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "pyramid",
				Title:    "Pyramid",
				Params:   []lesson.Parameter{bandScale, bandOrientation},
				Question: "What does each filter of the steerable pyramid pick out?",
				Equation: "|H(f, φ)| ∝ cos(½π log_{2}(f / f_{0})) · |cos(φ − θ)|^{3}",
			},
			Draw: drawPyramid,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "bands",
				Title:    "All bands",
				Params:   []lesson.Parameter{bandScale, bandOrientation},
				Question: "Are the tails heavy at every scale and orientation?",
				Equation: "kurtosis = mean(x^{4}) / mean(x^{2})^{2}",
			},
			Draw: drawBands,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "controls",
				Title:    "Controls",
				Params:   []lesson.Parameter{bandScale, bandOrientation},
				Question: "Do the heavy tails come from the image or from the filter?",
				Equation: "filter ∗ Gaussian noise = Gaussian noise",
			},
			Draw: drawControls,
		},
	},
})
