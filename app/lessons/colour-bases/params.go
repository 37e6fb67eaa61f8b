package colourbases

import "peel/app/lesson"

var (
	components = lesson.NewInt(lesson.Param{
		Name:    "components",
		Label:   "Components",
		Min:     36,
		Max:     196,
		Default: 144,
		Help:    "The number of principal components kept, of 297. Those left out are the finest detail.",
	})
	balance = lesson.NewSwitch(lesson.Param{
		Name:  "balance",
		Label: "Balance the axes",
		Help:  "Raises the two colour axes before whitening, which would otherwise drop most of their detail.",
	}, true)
)
