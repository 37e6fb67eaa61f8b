package v1

import "peel/app/lesson"

var (
	gratingContrast = lesson.NewNumber(lesson.Param{
		Name:    "contrast",
		Label:   "Contrast",
		Min:     0.01,
		Max:     1,
		Default: 0.25,
		Log:     true,
		Help:    "The contrast of the grating that drives the cell.",
	})
	frequency = lesson.NewNumber(lesson.Param{
		Name:    "frequency",
		Label:   "Drift rate",
		Unit:    "Hz",
		Min:     1,
		Max:     16,
		Default: 4,
		Log:     true,
		Help:    "How many stripes pass each second.",
	})
	drive = lesson.NewNumber(lesson.Param{
		Name:    "drive",
		Label:   "Match to the cell",
		Min:     0.1,
		Max:     1,
		Default: 1,
		Help:    "How well the grating's orientation suits the cell. The pool responds equally to all.",
	})
	maskContrast = lesson.NewNumber(lesson.Param{
		Name:    "mask",
		Label:   "Mask contrast",
		Max:     0.5,
		Default: 0.5,
		Help:    "The contrast of a crossed grating, which excites the pool but not the cell.",
	})
)
