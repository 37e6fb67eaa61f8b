// Package colour shows that the three cone types say nearly the same thing, and
// that their principal axes are the opponent channels.
package colour

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/colours"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
)

//go:embed lesson.md
var prose string

// Lesson is "Opponent colours".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "colour",
		Title:         "Opponent colours",
		Medium:        input.Photo,
		Count:         lesson.Many,
		Encoding:      plane.Log,
		FixedEncoding: true,
		MinSide:       32,
		Caveats:       []string{colours.CameraCaveat},
		Outputs:       outputs,
		Prose:         prose,
	},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "cones",
				Title:    "Cones",
				Question: "Do the three kinds of cone say different things?",
				Equation: "l = ln(L + 0.005) − its mean over the photo, and m and s likewise",
			},
			Draw: drawCones,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "axes",
				Title:    "Axes",
				Params:   []lesson.Parameter{turn},
				Question: "Along which axes are the cones' responses uncorrelated?",
				Equation: "light–dark ∝ l + m + s,   blue–yellow ∝ l + m − 2s,   red–green ∝ l − m",
				Physiology: "Colour-opponent cells in the macaque LGN cluster on a red–green and a blue–yellow axis " +
					"(Derrington, Krauskopf and Lennie 1984).",
			},
			Draw: drawAxes,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "channels",
				Title:    "Channels",
				Question: "What does each opponent channel carry?",
				Equation: "(l + m + s) / √3,   (l + m − 2s) / √6,   (l − m) / √2",
			},
			Draw: drawChannels,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "blur",
				Title:    "Blur",
				Params:   append([]lesson.Parameter{blur, blurred}, pictures.MagnifierParams...),
				Question: "How much of its detail can colour lose?",
				Equation: "keep one sample in n × n of a channel, and interpolate between them",
				Physiology: "People resolve red–green and blue–yellow stripes only to about 12 cycles per degree, " +
					"far short of light–dark ones (Mullen 1985).",
			},
			Draw: drawBlur,
		},
	},
})
