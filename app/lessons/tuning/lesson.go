// Package tuning is the lesson "Tuning curves".
package tuning

import (
	"cmp"
	_ "embed"

	"gonum.org/v1/gonum/floats"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/signal/grating"
)

// The two contrasts at which tuning is compared, and the range of frequencies.
const (
	tuningLow, tuningHigh = 0.05, 1
	coarsest, finest      = 0.0625, 0.35
)

var (
	normalize = lesson.NewSwitch(lesson.Param{
		Name:  "normalize",
		Label: "Normalization",
		Help:  "Off leaves the squared linear response, with no division.",
	}, true)
	tuningContrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.01,
		Max:     1,
		Default: 0.2,
		Log:     true,
		Help:    "The contrast of the grating that drives the neuron.",
	})
	tuningOrientation = lesson.NewNumber(lesson.Param{
		Name:  "orientation",
		Label: "Orientation",
		Unit:  "degrees",
		Min:   -90,
		Max:   90,
		Help:  "The angle of the full-field grating from vertical, which the neuron prefers.",
	})
	tuningFrequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Frequency",
		Unit:    "cycles/pixel",
		Min:     coarsest,
		Max:     finest,
		Default: 0.125,
		Log:     true,
		Help:    "The frequency of the full-field grating. The neuron prefers 0.125.",
	})
	tuningDiameter = lesson.NewNumber(lesson.Param{
		Name:    "diameter",
		Label:   "Diameter",
		Unit:    "pixels",
		Min:     2,
		Max:     48,
		Default: 16,
		Help:    "The diameter of the disc on the Diameter page.",
	})
	tuningMask = lesson.NewNumber(lesson.Param{
		Name:    "mask",
		Label:   "Mask contrast",
		Max:     0.5,
		Default: 0.5,
		Help:    "The contrast of the horizontal grating laid over the vertical one.",
	})
	tuningSurround = lesson.NewNumber(lesson.Param{
		Name:    "surround",
		Label:   "Surround contrast",
		Max:     0.5,
		Default: 0.5,
		Help:    "The contrast of the grating around the centre.",
	})
	surroundOrientation = lesson.NewNumber(lesson.Param{
		Name:  "surround_orientation",
		Label: "Surround angle",
		Unit:  "degrees",
		Min:   -90,
		Max:   90,
		Help:  "The angle of the surround's stripes from the centre's.",
	})
	surroundFrequency = lesson.NewNumber(lesson.Param{
		Name:    "surround_frequency",
		Label:   "Surround",
		Unit:    "cycles/pixel",
		Min:     coarsest,
		Max:     finest,
		Default: 0.125,
		Log:     true,
		Help:    "The frequency of the surround. The centre stays at 0.125.",
	})
	inner = lesson.NewNumber(lesson.Param{
		Name:    "inner_diameter",
		Label:   "Surround starts at",
		Unit:    "pixels",
		Min:     16,
		Max:     32,
		Default: 24,
		More:    true,
		Help:    "The surround's inner diameter. The centre is 16 pixels across.",
	})
)

func page(
	draw func(tuningRig) (lesson.Scene, error), id, title, question, physiology string, controls ...lesson.Parameter,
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
			rig, err := newRig(j, fit)
			if err != nil {
				return lesson.Scene{}, err
			}
			scene, err := draw(rig)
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
	Info:    variance.Info("tuning", "Tuning curves", prose),
	Model:   variance.Params,
	Learn:   variance.Learn,
	Measure: measure,
	Pages: []lesson.Page[*variance.Fit]{
		page(drawContrast, "contrast", "Contrast", "Does the response keep growing with contrast?",
			"V1 cells saturate, at a level that depends on the stimulus (Carandini, Heeger and Movshon 1997).", tuningContrast, tuningOrientation),
		page(drawMask, "mask", "Masking", "Can a grating that the neuron ignores change its response?",
			"In V1, an orthogonal grating suppresses the response to the preferred one (Carandini, Heeger and Movshon 1997).", tuningContrast, tuningMask),
		page(drawOrientation, "orientation", "Orientation", "Does orientation tuning change with contrast?",
			"V1 cells keep the width of their orientation tuning as contrast rises (Skottun et al. 1987).", tuningContrast, tuningOrientation),
		page(drawFrequency, "frequency", "Frequency", "Does frequency tuning change with contrast?",
			"Frequency tuning changed little with contrast in Skottun et al. (1987), but does change in macaque V1 (Sceniak et al. 2002).", tuningContrast, tuningFrequency),
		page(drawSurround, "surround", "Surround", "Can stripes outside the receptive field change the response?",
			"In macaque V1, a parallel surround suppresses more than an orthogonal one (Cavanaugh, Bair and Movshon 2002b).",
			tuningContrast, tuningSurround, surroundOrientation, inner),
		page(drawSurroundFrequency, "surround_frequency", "Surround scale", "Which frequency in the surround suppresses most?",
			"In V1, a surround's suppression depends on its spatial frequency (data of Müller, Krauskopf and Lennie).",
			tuningContrast, tuningSurround, surroundFrequency, inner),
		page(drawDiameter, "diameter", "Diameter", "Does the best size of stimulus depend on contrast?",
			"Macaque V1 cells prefer smaller patches at high contrast (Cavanaugh, Bair and Movshon 2002a).", tuningContrast, tuningDiameter),
	},
})

// The standard stimuli: the neuron's favourite grating, and a disc of it.
var (
	tuningField = grating.Grating{Frequency: divnorm.Neuron.Frequency()}
	centre      = grating.Grating{Frequency: tuningField.Frequency, Diameter: 16}
	cross       = grating.Grating{Frequency: tuningField.Frequency, Diameter: centre.Diameter, Degrees: 90}
)

func measure(j *lesson.Job, fit *variance.Fit) (lesson.Findings, error) {
	r, err := newRig(j, fit)
	if err != nil {
		return lesson.Findings{}, err
	}
	orientation, orientationErr := r.sweep(tuningField, byOrientation)
	frequency, frequencyErr := r.sweep(tuningField, byFrequency)
	diameter, diameterErr := r.sweep(tuningField, byDiameter)
	around, aroundErr := r.sweep(r.surround(0), byFrequency)
	if err := cmp.Or(orientationErr, frequencyErr, diameterErr, aroundErr); err != nil {
		return lesson.Findings{}, err
	}
	full := r.alone(tuningField, byOrientation.set(tuningField, 30))
	pairs := r.with(centre, cross, r.surround(0), r.surround(90))
	contrast, surround := tuningContrast.Of(j), tuningSurround.Of(j)
	values := map[string]float64{
		"response_max":        full[0](1, 0),
		"half_saturation":     halfSaturation(full[0]),
		"saturation_ratio":    full[1](1, 0) / full[0](1, 0),
		"cross_orientation":   r.kept(pairs[0], tuningMask.Of(j)),
		"surround_parallel":   r.kept(pairs[1], surround),
		"surround_orthogonal": r.kept(pairs[2], surround),
		"surround_alone":      pairs[1](0, surround) / pairs[1](contrast, 0),
		"surround_trough":     around.x[floats.MinIdx(around.at(contrast, surround))],
		"halfwidth_low":       orientation.halfWidth(tuningLow),
		"halfwidth_high":      orientation.halfWidth(tuningHigh),
		"bandwidth_low":       frequency.octaves(tuningLow),
		"bandwidth_high":      frequency.octaves(tuningHigh),
	}
	values["diameter_low"], _ = diameter.peak(tuningLow)
	values["diameter_high"], values["diameter_drop"] = diameter.peak(tuningHigh)
	return lesson.Findings{Values: values}, nil
}
