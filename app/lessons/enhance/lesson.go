// Package enhance changes a photo band by band, and undoes a blur with the help
// of a prior on the spectrum.
package enhance

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is "Enhance".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "enhance",
		Title:         "Enhance",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
		EveryPixel:    true,
		Outputs:       outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "bands",
				Title:    "Bands",
				Params:   bandParams(),
				Question: "What does each band add to the picture?",
				Equation: "rebuilt = Σ_{bands} gain · |H|^{2} · photo,   where Σ |H|^{2} = 1",
			},
			Draw: drawBands,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "restore",
				Title:    "Restore",
				Params:   damageParams,
				Question: "Can a blur be undone?",
				Equation: "inverse = 1 / B,   Wiener = B S / (B^{2} S + σ^{2})",
				Slow:     true,
			},
			Draw: drawRestore,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "filters",
				Title:    "Filters",
				Params:   damageParams,
				Question: "How does the prior know where to stop?",
				Equation: "Wiener = (1 / B) · SNR / (SNR + 1),   SNR = B^{2} S / σ^{2}",
				Slow:     true,
			},
			Draw: drawFilters,
		},
	},
})
