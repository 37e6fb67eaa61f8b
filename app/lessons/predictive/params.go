package predictive

import (
	"peel/app/lesson"
	"peel/models/bases/predictive"
)

var (
	unrelated = lesson.NewChoice(lesson.Param{
		Name:  "flanks",
		Label: "Train with flanks",
		Help:  "Whether the outer modules see the centre's true surround while learning, or pieces of other scenes.",
	},
		lesson.Opt("natural", "From the same scene", false),
		lesson.Opt("unrelated", "From other scenes", true),
	)
	barLength = lesson.NewInt(lesson.Param{
		Name:    "length",
		Label:   "Bar length",
		Unit:    "pixels",
		Min:     predictive.ShortestBar,
		Max:     predictive.LongestBar,
		Default: 8,
		Help:    "The length of the bar. The centre module is 8 pixels wide.",
	})
	withFeedback = lesson.NewSwitch(lesson.Param{
		Name:  "feedback",
		Label: "Feedback",
		Help:  "Lets the second level send its prediction down.",
	}, true)
)
