package conditional

import (
	"peel/app/lesson"
	"peel/models/normalization/divnorm"
)

// kind is the way in which the neighbour L₂ differs from L₁.
type kind int

const (
	position kind = iota
	orientation
	scale
)

// quarterPeriod is the distance, in pixels, at which the filter is nearly its own quadrature partner.
const quarterPeriod = 2

var (
	neighbourKind = lesson.NewChoice(
		lesson.Param{
			Name:  "neighbour",
			Label: "Neighbour in",
			Help:  "How the second filter differs from the first, which is vertical at 0.125 cycle per pixel.",
		},
		lesson.Opt("position", "Position", position),
		lesson.Opt("orientation", "Orientation", orientation),
		lesson.Opt("scale", "Scale", scale),
	)

	distance = lesson.NewInt(lesson.Param{
		Name:    "distance",
		Label:   "Distance",
		Unit:    "pixels",
		Min:     1,
		Max:     divnorm.Border,
		Default: quarterPeriod,
		Help: "How far to the right the neighbour in position lies. " +
			"At 2, a quarter of the filter's period, the two see the same edge and are nearly uncorrelated.",
	})

	// angle gives the pyramid's orientation, in steps of 45°.
	angle = lesson.NewChoice(
		lesson.Param{
			Name:  "angle",
			Label: "Angle",
			More:  true,
			Help: "How far the neighbour in orientation is turned. " +
				"At 45° the filters overlap, so even noise correlates them.",
		},
		lesson.Opt("90", "90°", 2),
		lesson.Opt("45", "45°", 1),
	)

	litColumns = lesson.NewRange(lesson.Param{
		Name:  "column",
		Label: "Lit columns",
		Min:   -1,
		Max:   1,
		More:  true,
		Help:  "The values of the neighbour whose pixels are lit. Drag across the bow-tie; click it to clear.",
	})
)
