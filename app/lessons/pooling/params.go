package pooling

import "peel/app/lesson"

// The side of the model's field of view and its furthest shift, in pixels.
const field, reach = 128, 30

var (
	fieldShift = lesson.NewInt(lesson.Param{
		Name:    "shift",
		Label:   "Shift",
		Unit:    "pixels",
		Max:     reach,
		Default: 2,
		Help:    "How far the field of view moves to the right.",
	})
	window = lesson.NewInt(lesson.Param{
		Name:    "window",
		Label:   "Pooling window",
		Unit:    "pixels",
		Min:     4,
		Max:     16,
		Default: 8,
		Help:    "The side of the square over which a C1 unit takes the maximum. Squares overlap by half.",
	})
	centre = lesson.NewPoint(lesson.Param{
		Name:  "centre",
		Label: "Field of view",
		Max:   1,
		More:  true,
		Help:  "The centre of the field of view, in fractions of the photo. Click the photo to move it.",
	}, 0.5, 0.5)
)
