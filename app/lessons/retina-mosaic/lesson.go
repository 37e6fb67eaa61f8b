// Package retinamosaic shows the family of optimal codes for an irregular patch of cones, and what chooses among them.
package retinamosaic

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "retina-mosaic",
		Title:   "Mosaics",
		Outputs: outputs,
		Prose:   prose,
		Medium:  input.None,
		Caveats: []string{
			"The 665 cones and 145 ganglion cells are synthetic, not recordings, and their geometry is assumed.",
		},
	},
	Model:   []lesson.Parameter{coneSNR, surround, scatter, cellSNR, weightBudget},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:         "wiring",
				Title:      "Wiring",
				Params:     []lesson.Parameter{cellPlace},
				Question:   "Of all the most informative codes, which has the shortest wires?",
				Equation:   "maximise Σ W^{2} exp(−d^{2}/2) over rotations of the optimum",
				Physiology: "Each type of primate ganglion cell tiles the retina (Gauthier et al. 2009).",
			},
			Draw: drawWiring,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "closest",
				Title:    "Closest",
				Params:   []lesson.Parameter{cellType, cellPlace},
				Question: "How close can an optimum come to cells that were drawn in advance?",
				Equation: "I = ½ log_{2}( |W(C + ν)W^{T} + 1| / |νWW^{T} + 1| )",
				Physiology: "For recorded macaque cells, the closest optimum explains 65.7% of the " +
					"variance in the weights (Doi et al. 2012).",
			},
			Draw: drawClosest,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "mosaics",
				Title:    "Four mosaics",
				Question: "How do four types of cell share the same cones?",
				Equation: "response = W · cones + noise",
				Physiology: "ON and OFF midget and parasol cells each tile the primate retina with " +
					"interlocking fields (Gauthier et al. 2009).",
			},
			Draw: drawMosaics,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "rotate",
				Title:    "Rotate",
				Params:   []lesson.Parameter{rotation, cellType, cellPlace},
				Question: "Is there only one optimal code?",
				Equation: "W_{opt} = P Ω Q^{T}, for every rotation P",
			},
			Draw: drawRotate,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "budgets",
				Title:    "Budgets",
				Params:   []lesson.Parameter{cellType, cellPlace},
				Question: "What if synapses cost nothing?",
				Equation: "mean response power ≤ budget,   Σ W^{2} ≤ budget",
			},
			Draw: drawBudgets,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "scores",
				Title:    "Efficiency",
				Question: "How efficient are the cells, and how redundant?",
				Equation: "efficiency = I / I_{opt},   redundancy = (I_{1} + I_{2} − I_{12}) / min(I_{1}, I_{2})",
				Physiology: "The paper's figures are for recorded macaque cells (Doi et al. 2012). Ours depend " +
					"on the sliders, so agreement proves nothing.",
			},
			Draw: drawScores,
		},
	},
})
