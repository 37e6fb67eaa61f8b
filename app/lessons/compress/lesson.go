// Package compress codes a photo in three bases and with three real coders, and shows
// that each layer of statistics makes a better picture from the same bits.
package compress

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

//go:embed lesson.md
var prose string

// Lesson is "Compress".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "compress",
		Title:         "Compress",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
		EveryPixel:    true,
		Outputs:       outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "pictures",
				Title:    "Same bits",
				Params:   append([]lesson.Parameter{rate}, pictures.MagnifierParams...),
				Question: "Which basis makes the best picture from the same bits?",
				Equation: "c = B x,   q = round(c / Δ),   decoded = B^{T} q Δ",
			},
			Draw: drawPictures,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "layers",
				Title:    "Same bytes",
				Params:   append([]lesson.Parameter{rate}, pictures.MagnifierParams...),
				Question: "Does knowing more about images make a better file?",
				Equation: "bits = −Σ log_{2} p(q | band),   or −Σ log_{2} p(q | neighbours)",
				Slow:     true,
			},
			Draw: drawLayers,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "curves",
				Title:    "Trade-off",
				Params:   append([]lesson.Parameter{rate, basisShown}, pictures.MagnifierParams...),
				Question: "How many bits does a good basis save?",
				Equation: "rate = mean of H(q_{k}),   PSNR = −10 log_{10} mean (x − decoded)^{2}",
				Slow:     true,
			},
			Draw: drawCurves,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "bits",
				Title:    "Bases",
				Params:   []lesson.Parameter{rate},
				Question: "Where do the bits go?",
				Equation: "H(q_{k}) = −Σ p(q_{k}) log_{2} p(q_{k})",
			},
			Draw: drawBits,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "map",
				Title:    "Map",
				Params:   []lesson.Parameter{rate},
				Question: "Where in the picture do the bits go?",
				Equation: "predicted |q| = w_{0} + Σ_{neighbours} w_{k} |q_{k}|",
				Slow:     true,
			},
			Draw: drawMap,
		},
	},
})
