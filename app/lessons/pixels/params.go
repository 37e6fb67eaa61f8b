package pixels

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

// target is the histogram that the photo is given.
type target int

const (
	equalised target = iota
	matched
	unchanged
)

var (
	litRange = lesson.NewRange(lesson.Param{
		Name:  "range",
		Label: "Lit range",
		Unit:  "grey levels",
		Max:   pictures.GreyLevels,
		More:  true,
		Help:  "The values to light up in the photo. Drag across the histogram; click it to clear.",
	})

	remap = lesson.NewChoice(
		lesson.Param{
			Name:  "remap",
			Label: "Histogram",
			Help:  "The histogram to give the photo, before the gamma curve.",
		},
		lesson.Opt("equalise", "Equalised", equalised),
		lesson.Opt("match", "The second photo's", matched),
		lesson.Opt("none", "Its own", unchanged),
	)

	gamma = lesson.NewNumber(lesson.Param{
		Name:    "gamma",
		Label:   "Gamma",
		Min:     0.2,
		Max:     5,
		Default: 1,
		Log:     true,
		Help:    "The power to which the values are then raised. Above 1 darkens.",
	})

	secondPhoto = lesson.NewPhoto(lesson.Param{
		Name:  "other",
		Label: "Second photo",
		Help:  "The photo whose histogram is borrowed.",
	}, "builtin:cameraman")

	shareShuffled = lesson.NewNumber(lesson.Param{
		Name:    "shuffled",
		Label:   "Pixels shuffled",
		Unit:    "of all",
		Max:     1,
		Default: 1,
		Help:    "The fraction of the pixels that change places at random.",
	})

	responseLevels = lesson.NewInt(lesson.Param{
		Name:    "levels",
		Label:   "Response levels",
		Min:     2,
		Max:     64,
		Default: 16,
		Log:     true,
		Help:    "How many responses the neuron's noise lets one tell apart.",
	})
)
