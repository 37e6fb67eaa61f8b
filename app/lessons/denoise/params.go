package denoise

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

var (
	noiseLevel = lesson.NewNumber(lesson.Param{
		Name:    "noise",
		Label:   "Noise",
		Unit:    "grey levels",
		Min:     5,
		Max:     50,
		Default: 25,
		Help: "The deviation σ of the white Gaussian noise that is added, where white is 255. " +
			"The denoisers are told it. With the photo's own noise, none is added.",
	})

	ownNoise = lesson.NewSwitch(lesson.Param{
		Name:  "own_noise",
		Label: "The photo's own noise",
		Help:  "Add no noise, and remove the photo's own. Its level is estimated, and there is no PSNR.",
	}, false)

	scaleShown = lesson.NewInt(lesson.Param{
		Name:    "scale",
		Label:   "Scale shown",
		Min:     0,
		Max:     3,
		Default: 1,
		Help: "The vertical band to look inside. " +
			"Scale 0 peaks at 0.25 cycle/pixel, and each next one an octave lower.",
	})

	bandParams = append([]lesson.Parameter{scaleShown}, pictures.MagnifierParams...)
)
