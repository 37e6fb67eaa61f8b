// Package tuning shows the physiologist's gratings to a neuron that was fitted to photos.
package tuning

import (
	_ "embed"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

func page(
	draw func(rig) (lesson.Scene, error), id, title, question, physiology string, controls ...lesson.Parameter,
) lesson.Page[*variance.Fit] {
	return lesson.Page[*variance.Fit]{
		PageInfo: lesson.PageInfo{
			ID:         id,
			Title:      title,
			Question:   question,
			Physiology: physiology,
			Overlay:    id,
			Equation:   "R = L^{2} / (∑ w_{k} E_{k} + σ^{2})",
			Params:     append([]lesson.Parameter{normalize}, controls...),
		},
		Draw: func(j *lesson.Job, fit *variance.Fit) (lesson.Scene, error) {
			r, err := newRig(j, fit)
			if err != nil {
				return lesson.Scene{}, err
			}
			if id != "contrast" {
				r.prefix = id + "-"
			}
			scene, err := draw(r)
			if !normalize.Of(j) {
				scene.Equation = "R = L^{2}"
			}
			return scene, err
		},
	}
}

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*variance.Fit]{
	Info:    variance.Info("tuning", "Tuning curves", prose, outputs),
	Model:   variance.Params,
	Learn:   variance.Learn,
	Measure: measure,
	Pages: []lesson.Page[*variance.Fit]{
		page(drawContrast, "contrast", "Contrast", "Does the response keep growing with contrast?",
			"V1 cells saturate, at a level that depends on the stimulus (Carandini, Heeger and Movshon 1997).",
			gratingContrast, gratingOrientation),
		page(drawMask, "mask", "Masking", "Can a grating that the neuron ignores change its response?",
			"In V1, an orthogonal grating suppresses the response to the preferred one (Carandini, "+
				"Heeger and Movshon 1997).",
			gratingContrast, maskContrast),
		page(drawOrientation, "orientation", "Orientation", "Does orientation tuning change with contrast?",
			"V1 cells keep the width of their orientation tuning as contrast rises (Skottun et al. 1987).",
			gratingContrast, gratingOrientation),
		page(drawFrequency, "frequency", "Frequency", "Does frequency tuning change with contrast?",
			"Frequency tuning changed little with contrast in Skottun et al. (1987), "+
				"but does change in macaque V1 (Sceniak et al. 2002).",
			gratingContrast, gratingFrequency),
		page(drawSurround, "surround", "Surround", "Can stripes outside the receptive field change the response?",
			"In macaque V1, a parallel surround suppresses more than an orthogonal one (Cavanaugh, "+
				"Bair and Movshon 2002b).",
			gratingContrast, surroundContrast, surroundOrientation, inner),
		page(drawSurroundFrequency, "surround_frequency", "Surround scale",
			"Which frequency in the surround suppresses most?",
			"In V1, a surround's suppression depends on its spatial frequency (data of Müller, Krauskopf and Lennie).",
			gratingContrast, surroundContrast, surroundFrequency, inner),
		page(drawDiameter, "diameter", "Diameter", "Does the best size of stimulus depend on contrast?",
			"Macaque V1 cells prefer smaller patches at high contrast (Cavanaugh, Bair and Movshon 2002a).",
			gratingContrast, discDiameter),
	},
})
