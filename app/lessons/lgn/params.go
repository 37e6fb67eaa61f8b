package lgn

import "peel/app/lesson"

var (
	luminanceControl = lesson.NewSwitch(lesson.Param{
		Name:  "luminance_control",
		Label: "Luminance control",
		Help: "Lets the first circuit's conductance follow the mean luminance. Off, " +
			"it stays at its value for 32 cd/m².",
	}, true)
	contrastControl = lesson.NewSwitch(lesson.Param{
		Name:  "contrast_control",
		Label: "Contrast control",
		Help:  "Lets the second circuit's conductance follow the recent contrast. Off, it stays at rest.",
	}, true)
	frequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Flicker rate",
		Unit:    "Hz",
		Min:     1,
		Max:     32,
		Default: 4,
		Log:     true,
		Help:    "How fast the spot flickers.",
	})
	stepSize = lesson.NewNumber(lesson.Param{
		Name:    "step",
		Label:   "Size of each step",
		Unit:    "times",
		Min:     1,
		Max:     6,
		Default: 4,
		Help:    "The factor by which first the luminance and then the contrast rise, from 10 cd/m² and 0.1.",
	})
	meanLuminance = lesson.NewNumber(lesson.Param{
		Name:    "luminance",
		Label:   "Mean luminance",
		Unit:    "cd/m²",
		Min:     6,
		Max:     60,
		Default: 32,
		Log:     true,
		Help:    "The mean luminance at which contrasts are compared.",
	})
	flickerContrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.03,
		Max:     1,
		Default: 0.1,
		Log:     true,
		Help:    "The contrast at which luminances are compared.",
	})
)
