package marginals

import (
	"peel/app/lesson"
	"peel/models/signal/pyramid"
)

var (
	bandScale = lesson.NewInt(lesson.Param{
		Name:    "scale",
		Label:   "Scale",
		Max:     pyramid.Scales - 1,
		Default: 1,
		Help:    "The subband's octave. Scale 0 peaks at 0.25 cycle per pixel, and each next one at half of that.",
	})

	bandOrientation = lesson.NewInt(lesson.Param{
		Name:  "orientation",
		Label: "Orientation",
		Unit:  "× 45°",
		Max:   pyramid.Orientations - 1,
		Help:  "The stripes that the subband prefers: 0 is vertical and 2 is horizontal.",
	})
)
