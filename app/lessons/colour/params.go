package colour

import (
	"peel/app/lesson"
	"peel/models/colour/opponent"
)

var (
	turn = lesson.NewNumber(lesson.Param{
		Name:    "turn",
		Label:   "Turn",
		Max:     1,
		Default: 1,
		Help:    "How far to turn the cloud, from the cones' own axes at 0 to the principal axes at 1.",
	})
	blur = lesson.NewInt(lesson.Param{
		Name:    "blur",
		Label:   "Blur",
		Unit:    "pixels",
		Min:     2,
		Max:     32,
		Default: 6,
		Log:     true,
		Help:    "The spacing n of the samples that a blurred channel keeps. Most JPEGs give colour a spacing of 2.",
	})
	blurred = lesson.NewChoice(lesson.Param{
		Name:  "channel",
		Label: "Colour to blur",
		Help:  "Which colour channels lose their detail in the middle picture.",
	},
		lesson.Opt("both", "Both", []opponent.Channel{opponent.BlueYellow, opponent.RedGreen}),
		lesson.Opt("blue_yellow", "Blue–yellow", []opponent.Channel{opponent.BlueYellow}),
		lesson.Opt("red_green", "Red–green", []opponent.Channel{opponent.RedGreen}),
	)
)
