package sparse

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
)

// exampleCount is the number of fresh patches offered for rebuilding.
const exampleCount = 24

func pixels(r lesson.Reader) float64 {
	side := bases.PatchSide.Of(r)
	return float64(side * side)
}

var (
	lambda = lesson.NewNumber(lesson.Param{
		Name:    "lambda",
		Label:   "Penalty λ",
		Min:     0.4,
		Max:     5,
		Default: 1.5,
		Log:     true,
		Help:    "The price of using an atom. A higher one gives fewer active atoms and a rougher copy.",
	})
	exponent = lesson.NewNumber(lesson.Param{
		Name:    "p",
		Label:   "Exponent p",
		Min:     0.5,
		Max:     2,
		Default: 1,
		Help:    "The shape of the penalty. Up to 1 it makes coefficients exactly zero; 2 is a Gaussian prior.",
	})
	atomCount = lesson.NewInt(lesson.Param{
		Name:        "atoms",
		Label:       "Atoms",
		Min:         16,
		Max:         1024,
		Log:         true,
		DefaultFrom: pixels,
		Cap:         func(r lesson.Reader) float64 { return 4 * pixels(r) },
		CapReason:   "that is four for every pixel of a patch",
		Help:        "The size of the dictionary. With more atoms than a patch has pixels it is overcomplete.",
	})
	tile    = bases.TileParam(atomCount)
	example = lesson.NewInt(lesson.Param{
		Name:  "example",
		Label: "Patch to rebuild",
		Max:   exampleCount - 1,
		More:  true,
		Help:  "One of the fresh patches, counted from 0. Click one to choose it.",
	})
	termCount = lesson.NewInt(lesson.Param{
		Name:    "terms",
		Label:   "Atoms to add up",
		Min:     1,
		Max:     48,
		Default: 12,
		Help:    "How many of the strongest atoms rebuild the patch.",
	})
)
