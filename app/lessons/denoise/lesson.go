// Package denoise removes noise from a photo with three priors, each of which
// knows more about images than the last.
package denoise

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
)

//go:embed lesson.md
var prose string

// Lesson is "Denoise".
var Lesson = lesson.Define(lesson.Spec[*snapshot]{
	Info: lesson.Info{
		ID:            "denoise",
		Title:         "Denoise",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       64,
		EveryPixel:    true,
		Slow:          true,
		Outputs:       outputs,
	},
	Model:   []lesson.Parameter{noiseLevel, ownNoise},
	Compute: compute,
	Measure: measure,
	Pages: []lesson.Page[*snapshot]{
		{
			PageInfo: lesson.PageInfo{
				ID:       "compare",
				Title:    "Three priors",
				Params:   pictures.MagnifierParams,
				Question: "Does knowing more about images remove more noise?",
				Equation: "estimate = ∫ x · p(y | x) · p(x) dx / p(y)",
			},
			Draw: drawCompare,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "spectrum",
				Title:    "Spectrum",
				Params:   pictures.MagnifierParams,
				Question: "What can a prior on the spectrum do?",
				Equation: "gain(f) = S(f) / (S(f) + σ^{2})",
			},
			Draw: drawSpectrum,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "marginals",
				Title:    "Marginals",
				Params:   bandParams,
				Question: "What do heavy tails add?",
				Equation: "p(x) ∝ exp(−|x / s|^{p})",
			},
			Draw: drawMarginals,
		},
		{
			PageInfo: lesson.PageInfo{
				ID:       "mixture",
				Title:    "Scale mixture",
				Params:   bandParams,
				Question: "What do a coefficient's neighbours add?",
				Equation: "estimate = Σ_{z} p(z | y) · zC (zC + C_{noise})^{−1} y",
			},
			Draw: drawMixture,
		},
	},
})
