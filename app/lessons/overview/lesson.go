// Package overview peels one regularity after another off a photo, and counts
// the bits that each saves.
package overview

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

// Lesson is "Overview".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "overview",
		Title:         "Overview",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       32,
		Caveats:       []string{"Each step is a lossless code; its fitted numbers are not counted."},
		Gridless:      true,
		Outputs:       outputs,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "peel",
				Title:    "Peel",
				Params:   []lesson.Parameter{layersPeeled},
				Question: "How much of a photograph is predictable?",
				Equation: "bits per pixel = mean of −log_{2} P(pixel | the pixels before it)",
				Physiology: "Barlow (1961) proposed that sensory neurons do this: " +
					"they strip out what is predictable, and spend their spikes on what is left.",
			},
			Draw: drawPeel,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "layer",
				Title:    "One layer",
				Params:   []lesson.Parameter{layersPeeled},
				Question: "What does each step know, and where do its bits go?",
			},
			Draw: drawLayer,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "decode",
				Title:    "Decode",
				Question: "Is the photo still in there?",
				Equation: "encode: z = (x − prediction) / deviation        decode: x = prediction + z · deviation",
				Physiology: "To encode a stimulus well (Barlow 1961) and to decode the response (Helmholtz 1866), " +
					"a brain needs the world's statistics.",
			},
			Draw: drawDecode,
		},
	},
})
