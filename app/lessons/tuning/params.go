package tuning

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

// The two contrasts at which tuning is compared, and the range of frequencies.
const (
	lowContrast, highContrast = 0.05, 1
	coarsest, finest          = 0.0625, 0.35
)

var (
	threeScales = variance.ThreeScales(true)
	normalize   = lesson.NewSwitch(lesson.Param{
		Name:  "normalize",
		Label: "Normalization",
		Help:  "Off leaves the squared linear response, with no division.",
	}, true)
	gratingContrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.01,
		Max:     1,
		Default: 0.2,
		Log:     true,
		Help:    "The contrast of the grating that drives the neuron.",
	})
	gratingOrientation = lesson.NewNumber(lesson.Param{
		Name:  "orientation",
		Label: "Orientation",
		Unit:  "degrees",
		Min:   -90,
		Max:   90,
		Help:  "The angle of the full-field grating from vertical, which the neuron prefers.",
	})
	gratingFrequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Frequency",
		Unit:    "cycles/pixel",
		Min:     coarsest,
		Max:     finest,
		Default: 0.125,
		Log:     true,
		Help:    "The frequency of the full-field grating. The neuron prefers 0.125.",
	})
	discDiameter = lesson.NewNumber(lesson.Param{
		Name:    "diameter",
		Label:   "Diameter",
		Unit:    "pixels",
		Min:     2,
		Max:     48,
		Default: 16,
		Help:    "The diameter of the disc on the Diameter page.",
	})
	maskContrast = lesson.NewNumber(lesson.Param{
		Name:    "mask",
		Label:   "Mask contrast",
		Max:     0.5,
		Default: 0.5,
		Help:    "The contrast of the horizontal grating laid over the vertical one.",
	})
	surroundContrast = lesson.NewNumber(lesson.Param{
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
	surroundRecording = lesson.NewChoice(lesson.Param{
		Name:  "recording",
		Label: "Recording",
		More:  true,
		Help:  "Which of two experiments on the surround is shown beside the neuron.",
	},
		lesson.Opt("contrast", "By contrast", &surroundCell),
		lesson.Opt("angle", "By surround angle", &surroundAngleCell),
	)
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
