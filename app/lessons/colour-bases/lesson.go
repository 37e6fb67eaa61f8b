// Package colourbases shows that ICA on colour patches splits by itself into
// light–dark, blue–yellow and red–green functions.
package colourbases

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/models/signal/plane"
)

//go:embed lesson.md
var prose string

// Lesson is "Colour bases".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "colour-bases",
		Title:         "Colour bases",
		Medium:        input.Photo,
		Count:         lesson.Many,
		Encoding:      plane.Log,
		FixedEncoding: true,
		MinSide:       64,
		Caveats:       []string{colours.CameraCaveat, "The counts depend on the gains of the colour axes."},
		Sharp:         true,
		Outputs:       outputs,
		Prose:         prose,
	},
	Model:   []lesson.Parameter{components, balance},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "basis",
				Title:    "Basis",
				Question: "What does ICA learn from patches in colour?",
				Equation: "x = (ln L, ln M, ln S) at every pixel,   y = W z,   J = ⟨log cosh y⟩",
				Physiology: "Some cells in macaque V1 are tuned to the orientation of colour edges " +
					"(Johnson, Hawken and Shapley 2008).",
			},
			Draw: drawBasis,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "split",
				Title:    "Split",
				Question: "Does learning keep lightness and colour apart?",
				Equation: "lightness share = Σ (R + G + B)^{2} / 3 Σ (R^{2} + G^{2} + B^{2})",
			},
			Draw: drawSplit,
		},
	},
})
