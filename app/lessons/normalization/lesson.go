// Package normalization learns from photos which neighbours a filter's response should be divided by.
package normalization

import (
	_ "embed"

	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
)

//go:embed lesson.md
var prose string

var threeScales = variance.ThreeScales(false)

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*variance.Fit]{
	Info:    variance.Info("normalization", "Normalization", prose, outputs),
	Model:   []lesson.Parameter{threeScales, variance.Noise},
	Learn:   variance.Learner(threeScales),
	Measure: measure,
	Pages: []lesson.Page[*variance.Fit]{
		{
			Draw: drawWeights,
			PageInfo: lesson.PageInfo{
				ID:       "weights",
				Title:    "Weights",
				Question: "Which neighbours predict how strongly a filter responds?",
				Equation: "var(L | neighbours) = v = ∑ w_{k} E_{k} + σ^{2}",
			},
		},
		{
			Draw: drawDependency,
			PageInfo: lesson.PageInfo{
				ID:       "dependency",
				Title:    "Dependency",
				Question: "Does dividing by that prediction remove the dependency?",
				Equation: "u = L / √v",
			},
		},
		{
			Draw: drawPictures,
			PageInfo: lesson.PageInfo{
				ID:       "pictures",
				Title:    "Pictures",
				Question: "What does normalization do to a photo's responses?",
				Equation: "normalized response = L / √v",
			},
		},
		{
			Draw: drawLearning,
			PageInfo: lesson.PageInfo{
				ID:       "learning",
				Title:    "Likelihood",
				Question: "How are the weights found?",
				Equation: "minimise J = ½ mean(ln v + (L^{2} + η^{2}) / v)",
			},
		},
	},
})
