// Package lgn shows how two leaky circuits in a row control the gain for luminance and for contrast.
package lgn

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/circuits/circuit"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[circuit.LGN]{
	Info: lesson.Info{
		ID:      "lgn",
		Title:   "LGN gain",
		Outputs: outputs,
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: one spot, with no receptive field."},
	},
	Model:   []lesson.Parameter{luminanceControl, contrastControl},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[circuit.LGN]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "steps",
				Title:    "Adaptation",
				Params:   []lesson.Parameter{stepSize, frequency},
				Question: "How does the LGN keep its response in range?",
				Equation: "C dv/dt = I − g·v:   gain 1/g,   time constant C/g",
				Physiology: "Two such circuits predict how cat LGN cells respond to natural " +
					"movies (Mante, Bonin and Carandini 2008).",
			},
			Draw: drawSteps,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "luminance",
				Title:    "Luminance",
				Overlay:  "luminance_gain",
				Params:   []lesson.Parameter{frequency, flickerContrast},
				Question: "Does the same contrast give the same response in any light?",
				Equation: "g_{L} = 1 + mean luminance",
				Physiology: "Human sensitivity follows Weber's law for slow flicker, but not for fast " +
					"(reviewed by Shapley and Enroth-Cugell 1984).",
			},
			Draw: drawLuminance,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "contrast",
				Title:    "Contrast",
				Overlay:  "contrast_gain",
				Params:   []lesson.Parameter{frequency, meanLuminance},
				Question: "What does high contrast do to gain and timing?",
				Equation: "g_{C} = (1 + contrast energy / 0.05^{2})^{0.315}",
				Physiology: "In cat retina, contrast lowers the gain for slow flicker and advances " +
					"the phase (Shapley and Victor 1978).",
			},
			Draw: drawContrast,
		},
	},
})
