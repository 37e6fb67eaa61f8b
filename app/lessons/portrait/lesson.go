// Package portrait says in plain words what is special about one photo, among others.
package portrait

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
)

//go:embed lesson.md
var prose string

const minSide = 64

// Lesson is "Portrait".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "portrait",
		Title:         "Portrait",
		Medium:        input.Photo,
		Count:         lesson.Several,
		FixedEncoding: true,
		MinSide:       minSide,
		Gridless:      true,
		Portrays:      true,
		Outputs:       outputs,
		Prose:         prose,
	},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "portrait",
				Title:    "Portrait",
				Question: "What is special about this photo?",
			},
			Draw: drawPortrait,
		},
	},
})
