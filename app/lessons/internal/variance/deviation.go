package variance

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
)

// This file is what the lessons that divide a subband by its neighbours share.

var WindowSpacing = lesson.NewInt(lesson.Param{
	Name:    "spacing",
	Label:   "Window spacing",
	Unit:    "pixels",
	Min:     2,
	Max:     8,
	Default: 4,
	Help: "The distance between the neighbours that estimate the local deviation. " +
		"Close ones overlap the centre's filter and leak its value back.",
})

// BorderedMinSide leaves as much inside the borders as they take.
const BorderedMinSide = 4 * divnorm.Border

var FloorCaveats = []string{fmt.Sprintf("The local deviation has an assumed floor of %g.", gsm.Floor)}
