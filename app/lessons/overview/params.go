package overview

import (
	"peel/app/lesson"
	"peel/models/statistics/onion"
)

var layersPeeled = lesson.NewInt(lesson.Param{
	Name:    "layer",
	Label:   "Layers peeled",
	Max:     float64(onion.Normalization),
	Default: float64(onion.Normalization),
	Help:    "How many regularities to remove: the histogram, correlation, sparsity, then shared variance.",
})
