package synthesize

import "peel/app/lesson"

var (
	rounds = lesson.NewInt(lesson.Param{
		Name:    "rounds",
		Label:   "Rounds",
		Min:     1,
		Max:     20,
		Default: 10,
		Help:    "How many times the Heeger–Bergen sample is matched to the photo's histograms.",
	})

	scales = lesson.NewInt(lesson.Param{
		Name:    "scales",
		Label:   "Scales",
		Min:     1,
		Max:     7,
		Default: 4,
		Help:    "The octaves whose histograms are matched. Anything coarser shares one histogram.",
	})

	orientations = lesson.NewInt(lesson.Param{
		Name:    "orientations",
		Label:   "Orientations",
		Min:     1,
		Max:     6,
		Default: 4,
		Help:    "The orientations at each scale. With one, the model cannot know any direction.",
	})
)
