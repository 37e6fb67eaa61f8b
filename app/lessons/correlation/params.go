package correlation

import (
	"image"

	"peel/app/lesson"
)

// farthest is the largest distance, in pixels.
const farthest = 128

var (
	distance = lesson.NewInt(lesson.Param{
		Name:    "distance",
		Label:   "Distance",
		Unit:    "pixels",
		Min:     1,
		Max:     farthest,
		Default: 1,
		Log:     true,
		Help:    "How far apart the two pixels are. On a diagonal, the nearest whole step is used.",
	})

	// direction gives one step. Rows count downwards.
	direction = lesson.NewChoice(
		lesson.Param{
			Name:  "direction",
			Label: "Direction",
			Help:  "Which way the second pixel lies from the first.",
		},
		lesson.Opt("horizontal", "Horizontal", image.Pt(1, 0)),
		lesson.Opt("vertical", "Vertical", image.Pt(0, 1)),
		lesson.Opt("rising", "Rising diagonal", image.Pt(1, -1)),
		lesson.Opt("falling", "Falling diagonal", image.Pt(1, 1)),
	)
)
