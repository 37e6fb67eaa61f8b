package gsm

import "peel/app/lesson"

var (
	windowRadius = lesson.NewChoice(
		lesson.Param{
			Name:    "window",
			Label:   "Window",
			Default: 1,
			Help:    "The grid of neighbours. Its centre is left out.",
		},
		lesson.Opt("3x3", "3 × 3", 1),
		lesson.Opt("5x5", "5 × 5", 2),
	)

	division = lesson.NewNumber(lesson.Param{
		Name:    "division",
		Label:   "Division",
		Max:     1,
		Default: 1,
		Help:    "The power of the local deviation to divide by: 0 leaves the subband as it is.",
	})
)
