// Package tuning shows the physiologist's gratings to a neuron that was fitted to photos.
package tuning

import (
	_ "embed"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/matched"
	"peel/app/lessons/internal/variance"
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*variance.Fit]{
	Info:    variance.Info("tuning", "Tuning curves", prose, slices.Concat(outputs, explainedOutputs())),
	Model:   []lesson.Parameter{threeScales, variance.Noise},
	Learn:   variance.Learner(threeScales),
	Measure: measure,
	Pages: []lesson.Page[*variance.Fit]{
		page(drawContrast, lesson.PageInfo{
			ID:         "contrast",
			Title:      "Contrast",
			Question:   "Does the response keep growing with contrast?",
			Physiology: "V1 cells saturate, at a level that depends on the stimulus.",
			Params:     []lesson.Parameter{gratingContrast, gratingOrientation},
		}),
		page(drawMask, lesson.PageInfo{
			ID:         "mask",
			Title:      "Masking",
			Question:   "Can a grating that the neuron ignores change its response?",
			Physiology: "In V1, a crossed grating suppresses the response.",
			Params:     []lesson.Parameter{gratingContrast, maskContrast},
		}),
		page(drawOrientation, lesson.PageInfo{
			ID:         "orientation",
			Title:      "Orientation",
			Question:   "Does orientation tuning change with contrast?",
			Physiology: "V1 cells keep their tuning's width as contrast rises.",
			Params:     []lesson.Parameter{gratingContrast, gratingOrientation},
		}),
		page(drawFrequency, lesson.PageInfo{
			ID:         "frequency",
			Title:      "Frequency",
			Question:   "Does frequency tuning change with contrast?",
			Physiology: "It changes little in cats; more in macaques (Sceniak et al. 2002).",
			Params:     []lesson.Parameter{gratingContrast, gratingFrequency},
		}),
		page(drawSurround, lesson.PageInfo{
			ID:         "surround",
			Title:      "Surround",
			Question:   "Can stripes outside the receptive field change the response?",
			Physiology: "The cell's surround contrast is taken as 0.5.",
			Params: []lesson.Parameter{
				gratingContrast, surroundContrast, surroundOrientation, inner, surroundRecording,
			},
		}),
		page(drawSurroundFrequency, lesson.PageInfo{
			ID:         "surround_frequency",
			Title:      "Surround scale",
			Question:   "Which frequency in the surround suppresses most?",
			Physiology: "The cell's centre prefers 0.5 cycle/degree; contrasts are taken as equal.",
			Params:     []lesson.Parameter{gratingContrast, surroundContrast, surroundFrequency, inner},
		}),
		page(drawDiameter, lesson.PageInfo{
			ID:         "diameter",
			Title:      "Diameter",
			Question:   "Does the best size of stimulus depend on contrast?",
			Physiology: "V1 cells prefer smaller patches at high contrast.",
			Params:     []lesson.Parameter{gratingContrast, discDiameter},
		}),
	},
})

// page completes a page with what all of them share.
func page(draw func(rig) (result, error), info lesson.PageInfo) lesson.Page[*variance.Fit] {
	info.Equation = "R = L^{2} / (∑ w_{k} E_{k} + σ^{2})"
	info.Params = slices.Concat([]lesson.Parameter{normalize}, info.Params)
	info.Physiology += matched.Replot
	info.Overlay = info.ID
	return lesson.Page[*variance.Fit]{
		PageInfo: info,
		Draw: func(j *lesson.Job, fit *variance.Fit) (lesson.Scene, error) {
			r, err := newRig(j, fit)
			if err != nil {
				return lesson.Scene{}, err
			}
			r.page = info.ID
			found, err := draw(r)
			if err != nil {
				return lesson.Scene{}, err
			}
			return r.scene(found)
		},
	}
}
