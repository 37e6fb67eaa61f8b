// Package texture grows a new sample of a texture from its joint statistics, and
// shows what each family of them contributes.
package texture

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/models/uses/texture/joint"
)

//go:embed lesson.md
var prose string

// Lesson is "Texture".
var Lesson = lesson.Define(lesson.Spec[snapshot]{
	Info: lesson.Info{
		ID:            "texture",
		Title:         "Texture",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       joint.MinSide,
		Outputs:       outputs,
	},
	Model:   modelParams(),
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "sample",
				Title:    "Sample",
				Question: "Can statistics alone make a texture?",
				Equation: "change noise until   φ_{k}(sample) = φ_{k}(source)   for every statistic k",
			},
			Draw: drawSample,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "families",
				Title:    "Families",
				Question: "What does each family of statistics contribute?",
				Equation: "error = ∑_{k} (φ_{k}(sample) − φ_{k}(source))^{2} / scale_{k}^{2}",
			},
			Draw: drawFamilies,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "mix",
				Title:    "Mix",
				Question: "What lies between two textures?",
				Equation: "φ(sample) = (1 − t) · φ(first) + t · φ(second)",
			},
			Draw: drawMix,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "tile",
				Title:    "Tile",
				Question: "Can it cover a wall without a seam?",
				Equation: "sample(x + width, y) = sample(x, y + height) = sample(x, y)",
			},
			Draw: drawTile,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "v2",
				Title:    "V2",
				Question: "Which neurons can tell texture from noise?",
				Equation: "modulation = (R_{texture} − R_{noise}) / (R_{texture} + R_{noise})",
				Physiology: "In the macaque, V2 neurons fire more to such samples than to noise " +
					"of the same spectrum, and V1 neurons do not (Freeman et al. 2013).",
			},
			Draw: drawV2,
		},
	},
})
