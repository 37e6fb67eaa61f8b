// Package predictive shows that a cell which signals only what was not predicted prefers short bars to long ones.
package predictive

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/signal/plane"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[snapshot]{
	Info: lesson.Info{
		ID:            "predictive",
		Title:         "Predictive coding",
		Medium:        input.Photo,
		Count:         lesson.Many,
		Encoding:      plane.Log,
		FixedEncoding: true,
		MinSide:       48,
		Caveats:       []string{"A small, sparse variant of Rao and Ballard's model."},
		Sharp:         true,
		Outputs:       outputs,
		Prose:         prose,
	},
	Model:   []lesson.Parameter{unrelated},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:          "length",
				Title:       "End-stopping",
				Overlay:     "length_tuning",
				OverlayGain: true,
				Params:      []lesson.Parameter{barLength, withFeedback},
				Equation:    "response = |r − Q q| in the centre module",
				Question:    "Why would a neuron answer a long bar less than a short one?",
				Physiology: "Many cells in visual cortex respond less " +
					"once a bar extends beyond their receptive field (Hubel and Wiesel 1965).",
			},
			Draw: drawLength,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "fields",
				Title:    "Fields",
				Equation: "E = Σ |x_{m} − U r_{m}|^{2} + |r − Q q|^{2} + 0.25 Σ |r| + 4 Σ |q|",
				Question: "What does each level learn to expect?",
			},
			Draw: drawFields,
		},
	},
})
