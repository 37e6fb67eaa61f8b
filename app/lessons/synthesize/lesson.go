// Package synthesize tests four models of a photo by drawing random images that
// share its histogram, its spectrum, its subband histograms or its joint statistics.
package synthesize

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

//go:embed lesson.md
var prose string

// Lesson is "Synthesize".
var Lesson = lesson.Define(lesson.Spec[snapshot]{
	Info: lesson.Info{
		ID:      "synthesize",
		Title:   "Synthesize",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.One,
		MinSide: minSide,
		Outputs: outputs,
	},
	Model:   []lesson.Parameter{rounds, scales, orientations},
	Learn:   learn,
	Measure: measure,
	Pages: []lesson.Page[snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "samples",
				Title:    "Samples",
				Params:   pictures.MagnifierParams,
				Question: "What does each model know about the photo?",
				Equation: "statistics(random sample) = statistics(photo)",
			},
			Draw: drawSamples,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "statistics",
				Title:    "Statistics",
				Question: "Which statistics does each sample get right?",
				Equation: "pixels p(x),   power |F(f)|^{2},   subband p(L)",
			},
			Draw: drawStatistics,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "matching",
				Title:    "Matching",
				Question: "How does noise become texture?",
				Equation: "L ← CDF_{photo}^{−1}(CDF_{sample}(L)) in each band, then in the pixels",
			},
			Draw: drawMatching,
		},
	},
})
