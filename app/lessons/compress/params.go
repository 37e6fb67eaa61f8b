package compress

import "peel/app/lesson"

// basis is a set of axes for the 8×8 blocks of a photo.
type basis int

const (
	pixels basis = iota
	cosines
	principal
	basisCount
)

var (
	rate = lesson.NewNumber(lesson.Param{
		Name:    "rate",
		Label:   "Rate",
		Unit:    "bits/pixel",
		Min:     0.05,
		Max:     4,
		Default: 1,
		Log:     true,
		Help:    "The bits to spend. Each basis and coder gets the quantiser step that comes closest.",
	})

	basisShown = lesson.NewChoice(
		lesson.Param{
			Name:    "basis",
			Label:   "Basis",
			Default: float64(cosines),
			Help:    "The basis whose result is shown.",
		},
		lesson.Opt("pixels", "Pixels", pixels),
		lesson.Opt("dct", "DCT", cosines),
		lesson.Opt("pca", "PCA", principal),
	)
)

// label gives the basis's name in values and figure IDs, and its title.
func (b basis) label() lesson.Label { return basisShown.Options()[b].Label }
