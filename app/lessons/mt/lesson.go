// Package mt shows how cells that follow gratings combine into one that follows a plaid.
package mt

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*cells]{
	Info: lesson.Info{
		ID:      "mt",
		Title:   "MT motion",
		Prose:   prose,
		Outputs: outputs,
		Medium:  input.None,
		Caveats: []string{"A reduced model with illustrative constants: one spatial frequency, in closed form."},
	},
	Model:   []lesson.Parameter{halfAngle, speed, inhibition, contrast, preferredSpeed},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*cells]{
		{
			Draw: drawTuning,
			PageInfo: lesson.PageInfo{
				ID:         "tuning",
				Title:      "Plaids",
				Animated:   true,
				Params:     []lesson.Parameter{direction},
				Question:   "Does a cell follow a plaid, or the gratings in it?",
				Equation:   "V1(u) ∝ Σ c^{2}(u·ω)^{6},   MT ∝ max(0, V1 on a plane − all V1)^{2}",
				Physiology: "V1 cells follow the gratings; some MT cells follow the plaid (Movshon et al. 1985).",
			},
		},
		{
			Draw: drawVelocities,
			PageInfo: lesson.PageInfo{
				ID:       "velocity",
				Title:    "Velocity",
				Animated: true,
				Params:   []lesson.Parameter{direction},
				Question: "How do two ambiguous motions make one?",
				Equation: "v_{x} cos δ + v_{y} sin δ = s   for each grating",
			},
		},
		{
			Draw: drawPredictions,
			PageInfo: lesson.PageInfo{
				ID:          "predictions",
				Title:       "Pattern test",
				Overlay:     "mt_predictions",
				OverlayGain: true,
				Question:    "Is the MT cell a pattern cell by the physiologist's test?",
				Equation:    "pattern: R(δ),   components: R(δ − θ) + R(δ + θ)",
				Physiology: "Cells are classed by their partial correlations with these two predictions " +
					"(Movshon et al. 1985).",
			},
		},
	},
})
