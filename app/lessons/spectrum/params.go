package spectrum

import "peel/app/lesson"

var (
	window = lesson.NewSwitch(lesson.Param{
		Name:  "window",
		Label: "Hann window",
		Help:  "Fades the borders. Without it, the jump between opposite borders draws a cross in the spectrum.",
	}, true)

	zoom = lesson.NewNumber(lesson.Param{
		Name:    "zoom",
		Label:   "Zoom",
		Unit:    "×",
		Min:     1,
		Max:     3,
		Default: 2,
		Log:     true,
		Help: "How much closer the second view stands. " +
			"Both views have the same number of pixels, and neither is enlarged.",
	})

	sampleAlpha = lesson.NewNumber(lesson.Param{
		Name:    "sample_alpha",
		Label:   "α of the sample",
		Min:     0,
		Max:     4,
		Default: 2,
		Help:    "The exponent of the Gaussian sample's power spectrum. 0 is white noise.",
	})

	whitening = lesson.NewNumber(lesson.Param{
		Name:    "whitening",
		Label:   "Whitening",
		Unit:    "of α",
		Min:     0,
		Max:     1,
		Default: 1,
		Help:    "How much of the fitted slope to remove.",
	})

	secondPhoto = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo to swap phases with.",
	}, "builtin:astronaut")
)
