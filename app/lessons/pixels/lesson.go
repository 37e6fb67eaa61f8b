// Package pixels shows how little a photo's histogram says about its picture,
// and how a neuron's response curve should follow the histogram of contrasts.
package pixels

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is "Histogram".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:      "pixels",
		Title:   "Histogram",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: 2*surround + 2,
		Outputs: outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "histogram",
				Title:    "Histogram",
				Params:   []lesson.Parameter{litRange},
				Question: "What do the pixels say, one at a time?",
				Equation: "H = −Σ p(v) log_{2} p(v)",
			},
			Draw: drawHistogram,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "remap",
				Title:    "Remap",
				Params:   []lesson.Parameter{remap, gamma, secondPhoto},
				Question: "Does the picture survive a new histogram?",
				Equation: "v′ = [ C_{target}^{−1}(C(v)) ]^{γ},   C(v) = P(value < v)",
			},
			Draw: drawRemap,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "shuffle",
				Title:    "Shuffle",
				Params:   []lesson.Parameter{shareShuffled},
				Question: "Is the histogram enough to make the picture?",
				Equation: "p(v_{1}, …, v_{N}) = p(v_{1}) · … · p(v_{N}) ?",
			},
			Draw: drawShuffle,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "response",
				Title:    "Response curve",
				Params:   []lesson.Parameter{responseLevels},
				Question: "How should a neuron spend its few response levels?",
				Equation: "r(c) = P(contrast < c),   c = I / I_{local mean} − 1",
				Physiology: "The contrast response of the fly's large monopolar cells " +
					"follows the cumulative histogram of its habitat (Laughlin 1981).",
				Overlay: "response",
			},
			Draw: drawResponse,
		},
	},
})
