package enhance

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/uses/equalizer"
)

const mostGain = 4

// newGain completes the declaration of the gain of some bands.
func newGain(bands string, p lesson.Param) lesson.NumberParam {
	p.Unit = "×"
	p.Max = mostGain
	p.Help = "The gain of " + bands + ". Drag its handle in the figure."
	return lesson.NewNumber(p)
}

var ringGains = [equalizer.Rings]lesson.NumberParam{
	newGain("the high-pass bands", lesson.Param{
		Name:    "gain_high",
		Label:   "Finest",
		Default: 1.5,
	}),
	newGain("scale 0, at 0.25 cycle/pixel", lesson.Param{
		Name:    "gain_0",
		Label:   "4-pixel waves",
		Default: 2,
	}),
	newGain("scale 1, at 0.125 cycle/pixel", lesson.Param{
		Name:    "gain_1",
		Label:   "8-pixel waves",
		Default: 2,
	}),
	newGain("scale 2, at 0.0625 cycle/pixel", lesson.Param{
		Name:    "gain_2",
		Label:   "16-pixel waves",
		Default: 1.5,
	}),
	newGain("scale 3, at 0.031 cycle/pixel", lesson.Param{
		Name:    "gain_3",
		Label:   "32-pixel waves",
		Default: 1,
		More:    true,
	}),
	newGain("the low-pass band, apart from the mean", lesson.Param{
		Name:    "gain_low",
		Label:   "Broadest",
		Default: 1,
		More:    true,
	}),
}

var orientationGains = [equalizer.Orientations]lesson.NumberParam{
	newGain("vertical stripes, at every scale", lesson.Param{
		Name:    "gain_vertical",
		Label:   "Vertical",
		Default: 1,
		More:    true,
	}),
	newGain("stripes that fall to the right, at every scale", lesson.Param{
		Name:    "gain_falling",
		Label:   "Falling",
		Default: 1,
		More:    true,
	}),
	newGain("horizontal stripes, at every scale", lesson.Param{
		Name:    "gain_horizontal",
		Label:   "Horizontal",
		Default: 1,
		More:    true,
	}),
	newGain("stripes that rise to the right, at every scale", lesson.Param{
		Name:    "gain_rising",
		Label:   "Rising",
		Default: 1,
		More:    true,
	}),
}

var allGains = slices.Concat(ringGains[:], orientationGains[:])

func bandParams() []lesson.Parameter {
	var params []lesson.Parameter
	for _, gain := range allGains {
		params = append(params, gain)
	}
	return append(params, pictures.MagnifierParams...)
}

var (
	blur = lesson.NewNumber(lesson.Param{
		Name:    "blur",
		Label:   "Blur",
		Unit:    "pixels",
		Min:     0.3,
		Max:     4,
		Default: 1.5,
		Help:    "The deviation of the Gaussian blur. The filters are told it.",
	})

	noise = lesson.NewNumber(lesson.Param{
		Name:    "noise",
		Label:   "Noise",
		Unit:    "grey levels",
		Min:     0.1,
		Max:     25,
		Default: 1,
		Log:     true,
		Help:    "The deviation σ of the white Gaussian noise added after the blur, where white is 255.",
	})

	damageParams = append([]lesson.Parameter{blur, noise}, pictures.MagnifierParams...)
)
