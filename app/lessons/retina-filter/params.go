package retinafilter

import "peel/app/lesson"

var (
	lightLevel = lesson.NewNumber(lesson.Param{
		Name:    "luminance",
		Label:   "Light level",
		Unit:    "cd/m²",
		Min:     0.001,
		Max:     10000,
		Default: 100,
		Log:     true,
		Help:    "The scene's mean luminance: about 0.001 in starlight, 100 in a lit room and 10,000 in sunshine.",
	})
	alpha = lesson.NewNumber(lesson.Param{
		Name:    "alpha",
		Label:   "α of scenes",
		Min:     1,
		Max:     3,
		Default: 2,
		Help:    "The exponent of the power spectrum that the filter is designed for.",
	})
	budget = lesson.NewNumber(lesson.Param{
		Name:    "budget",
		Label:   "Power budget",
		Unit:    "× noise",
		Min:     1,
		Max:     100,
		Default: 10,
		Log:     true,
		Help:    "The mean variance of the ganglion cells' responses, over that of their own noise.",
	})
)

var (
	viewWidth = lesson.NewNumber(lesson.Param{
		Name:    "view",
		Label:   "Size of the photo",
		Unit:    "degrees",
		Min:     5,
		Max:     60,
		Default: 15,
		Log:     true,
		Help:    "The visual angle of the photo's long side. A fist at arm's length covers about 10°.",
	})
	coneNoise = lesson.NewSwitch(lesson.Param{
		Name:  "cone_noise",
		Label: "Show cone noise",
		Help: "Adds the simulated noise that the filter was designed for. The " +
			"ganglion cells' own noise is never drawn.",
	}, true)
)
