// Package variance holds what the lessons that divide a subband by its neighbours
// share: the window of a local deviation, and the weights that are fitted to photos.
package variance

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
)

// WindowSpacing spreads the window of a local deviation.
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

// FloorCaveats go with every result that uses that window.
var FloorCaveats = []string{fmt.Sprintf("Deviations have an assumed floor of %g.", gsm.Floor)}
