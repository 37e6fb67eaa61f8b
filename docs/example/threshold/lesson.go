// Package threshold shows what survives in one bit a pixel.
package threshold

import (
	_ "embed"
	"fmt"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

//go:embed lesson.md
var prose string

var level = lesson.NewNumber(lesson.Param{
	Name:    "level",
	Label:   "Level",
	Max:     1,
	Default: 0.5,
	Help:    "Pixels above this value turn white.",
})

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[lesson.Image]{
	Info: lesson.Info{
		ID:            "threshold",
		Title:         "Threshold",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		MinSide:       8,
		FixedEncoding: true,
		Outputs:       []lesson.Output{{Name: "white", Label: "White pixels", Scale: lesson.Fraction}},
	},
	Compute: (*lesson.Job).Photo,
	Measure: measure,
	Pages: []lesson.Page[lesson.Image]{{
		PageInfo: lesson.PageInfo{
			ID:       "bit",
			Title:    "One bit",
			Question: "What survives in one bit a pixel?",
			Equation: "y = 1 if x > θ",
			Params:   []lesson.Parameter{level},
		},
		Draw: drawBit,
	}},
})

func twoTone(j *lesson.Job, img lesson.Image) plane.Plane {
	threshold := float32(level.Of(j))
	bits := plane.New(img.W, img.H)
	for i, v := range img.Pix {
		if v > threshold {
			bits.Pix[i] = 1
		}
	}
	return bits
}

func measure(j *lesson.Job, img lesson.Image) (lesson.Findings, error) {
	white := stats.Mean(twoTone(j, img).Pix)
	return lesson.Findings{Values: map[string]float64{"white": white}}, nil
}

func drawBit(j *lesson.Job, img lesson.Image) (lesson.Scene, error) {
	bits := twoTone(j, img)
	photo := img.Picture("photo", img.Name(), img.Plane)
	return lesson.Scene{
		Answer:  fmt.Sprintf("*{%.0f%%} of the pixels are white.", 100*stats.Mean(bits.Pix)),
		Figures: figure.Row(photo, figure.Picture("bits", "One bit", bits, 0, 1)),
	}, nil
}
