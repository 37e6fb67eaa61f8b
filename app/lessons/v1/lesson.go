// Package v1 shows that one shunting conductance gives saturation, masking and a phase advance.
package v1

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/matched"
	"peel/models/circuits/circuit"
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[circuit.V1]{
	Info: lesson.Info{
		ID:      "v1",
		Title:   "V1 normalization",
		Prose:   prose,
		Outputs: outputs,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: the pool is at its steady state."},
	},
	Model:   []lesson.Parameter{gratingContrast, frequency, drive},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[circuit.V1]{
		{
			Draw: drawSaturation,
			PageInfo: lesson.PageInfo{
				ID:         "saturation",
				Title:      "Saturation",
				Animated:   true,
				Overlay:    "saturation",
				Question:   "Why does a V1 cell stop responding to more contrast?",
				Equation:   "τ_{0} dV/dt = I − g·V,   g = √(1 + 24c^{2}),   R = max(0, V)^{2}",
				Physiology: "Most V1 cells saturate (Albrecht and Hamilton 1982)." + matched.Replot,
			},
		},
		{
			Draw: drawMasking,
			PageInfo: lesson.PageInfo{
				ID:         "masking",
				Title:      "Masking",
				Animated:   true,
				Overlay:    "masking",
				Params:     []lesson.Parameter{maskContrast},
				Question:   "Can a grating that the cell ignores still silence it?",
				Equation:   "R ∝ c^{2} / (g^{2} + (2πfτ_{0})^{2}),   g = √(1 + 24(c^{2} + m^{2}))",
				Physiology: "In V1, a mask that evokes no response itself suppresses it." + matched.Replot,
			},
		},
		{
			Draw: drawLag,
			PageInfo: lesson.PageInfo{
				ID:       "lag",
				Title:    "Phase lag",
				Overlay:  "lag",
				Question: "Does the cell answer a faint grating later?",
				Equation: "lag = arctan(2πfτ_{0} / g)",
				Physiology: "Simple cells in macaque V1 respond earlier as contrast rises (Carandini, " +
					"Heeger and Movshon 1997).",
			},
		},
	},
})
