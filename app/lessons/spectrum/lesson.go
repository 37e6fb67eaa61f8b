// Package spectrum shows that a photo's power falls as a power of spatial
// frequency, and how much of the picture that law leaves out.
package spectrum

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is "Power spectrum".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:       "spectrum",
		Title:    "Power spectrum",
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Several,
		MinSide:  32,
		Gridless: true,
		Outputs:  outputs,
	},
	Model:   []lesson.Parameter{window},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "power",
				Title:    "Power law",
				Question: "How is power spread over spatial frequency?",
				Equation: "P(f) = |F(f)|^{2} ∝ 1 / f^{α}",
			},
			Draw: drawPower,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "orientation",
				Title:    "Orientation",
				Question: "Do all orientations have the same power?",
				Equation: "P(f, θ) ≈ A(θ) / f^{α}",
			},
			Draw: drawOrientation,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "zoom",
				Title:    "Zoom",
				Params:   []lesson.Parameter{zoom},
				Question: "Does the spectrum depend on how close you stand?",
				Equation: "P(s·f) = s^{−α} P(f)",
			},
			Draw: drawZoom,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "sample",
				Title:    "Sample",
				Params:   []lesson.Parameter{sampleAlpha},
				Question: "Is a power law enough to make a photograph?",
				Equation: "F(f) = white noise × f^{−α/2}",
			},
			Draw: drawSample,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "whiten",
				Title:    "Whiten",
				Params:   []lesson.Parameter{whitening},
				Question: "What is left when the spectrum is made flat?",
				Equation: "F_{white}(f) = F(f) · f^{α/2}",
			},
			Draw: drawWhiten,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "phases",
				Title:    "Phases",
				Params:   []lesson.Parameter{secondPhoto},
				Question: "Which holds the picture: amplitudes or phases?",
				Equation: "F_{hybrid} = |F_{A}| · exp(i·phase of F_{B})",
			},
			Draw: drawPhases,
		},
	},
})
