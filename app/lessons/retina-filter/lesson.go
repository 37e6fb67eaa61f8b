// Package retinafilter shows the filter that sends the most information through a noisy nerve, at any light level.
package retinafilter

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*design]{
	Info: lesson.Info{
		ID:      "retina-filter",
		Title:   "Optimal filter",
		Outputs: outputs,
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 32,
		Caveats: []string{"The filter assumes a power law. Two constants were fitted to Barten's formula."},
	},
	Model:   []lesson.Parameter{lightLevel, alpha, budget},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*design]{
		{
			PageInfo: lesson.PageInfo{
				ID:        "filter",
				Title:     "Filter",
				Synthetic: true,
				Overlay:   "filter",
				Question:  "Which filter sends the most information through a noisy nerve?",
				Equation:  "S(f) ∝ optics(f) · √(p(f) / (1 + ρ(f)))",
				Physiology: "Cat ganglion cells lose their antagonistic surround as they adapt to the " +
					"dark (Barlow, FitzHugh and Kuffler 1957).",
			},
			Draw: drawFilter,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:        "budget",
				Title:     "Budget",
				Synthetic: true,
				Question:  "Where should a limited response power be spent?",
				Equation:  "p = max(0, 2μ / (1 + √(1 + 4μ/ρ)) − 1)",
			},
			Draw: drawBudget,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "photo",
				Title:    "Photo",
				Params:   []lesson.Parameter{viewWidth, coneNoise},
				Question: "What does the filter do to a scene?",
				Equation: "response = filter × (optics × scene + noise)",
			},
			Draw: drawPhoto,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:        "human",
				Title:     "Human vision",
				Synthetic: true,
				Overlay:   "sensitivity",
				Question:  "Does the optimal filter predict what people can see?",
				Equation:  "sensitivity = 1 / faintest visible contrast",
				Physiology: "The points are for small patches of grating. Barten's (2004) " +
					"curves are a formula, not data.",
			},
			Draw: drawHuman,
		},
	},
})
