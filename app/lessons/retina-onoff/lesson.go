// Package retinaonoff shows that noisy cells which pay for their spikes learn to be two mosaics of rectifiers.
package retinaonoff

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/retina/onoff"
	"peel/models/signal/plane"
)

//go:embed lesson.md
var prose string

// Lesson declares the model, its values and its pages.
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:       "retina-onoff",
		Title:    "ON and OFF",
		Outputs:  outputs,
		Prose:    prose,
		Medium:   input.Photo,
		Count:    lesson.Many,
		Encoding: plane.Linear,
		MinSide:  6 * onoff.Side,
		Caveats:  []string{"The nonlinearities are smooth ramps, and the information is approximate."},
	},
	Model: []lesson.Parameter{
		preset,
		inputNoise,
		outputNoise,
		firingLimit,
		cellCount,
		equalise,
		adaptLocally,
		gaussian,
	},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "population",
				Title:    "Population",
				Question: "What do noisy cells learn when their firing is limited?",
				Equation: "response = f(w · (patch + input noise)) + output noise",
				Physiology: "Retinal ganglion cells have a centre and an opposing surround, and " +
					"come in ON and OFF kinds (Kuffler 1953).",
			},
			Draw: drawPopulation,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "rectifier",
				Title:    "Rectifiers",
				Params:   []lesson.Parameter{chosenCell},
				Overlay:  "nonlinearity",
				Question: "Which nonlinearity makes the most of limited firing?",
				Equation: "f(z) ∝ softplus(3(z − start)) − softplus(3(z − end))",
				Physiology: "Primate OFF parasol cells rectify strongly, and ON cells are more nearly " +
					"linear (Chichilnisky and Kalmar 2002).",
			},
			Draw: drawRectifier,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "mosaics",
				Title:    "Mosaics",
				Question: "Does each kind of cell cover the patch, and evenly?",
				Equation: "outline: w(x, y) = ½ of its peak,   regularity = mean / s.d. of the nearest distance",
				Physiology: "Each kind tiles the primate retina (Gauthier et al. 2009). The " +
					"cat's points are for cell bodies.",
			},
			Draw: drawMosaics,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "information",
				Title:    "Information",
				Slow:     true,
				Question: "Do these filters beat other codes, at the same noise and cost?",
				Equation: "I ≈ mean ½ log_{2}( |response covariance| / |noise covariance| )",
			},
			Draw: drawInformation,
		},
	},
})
