package retinamosaic

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/retina/mosaic"
)

var outputs = []lesson.Output{
	{
		Name:  "wired_radius",
		Label: "RMS length of the wired optimum's connections",
		Unit:  "spacings",
	},
	{
		Name:  "wired_surround_cells",
		Label: "Wired cells with an opposing surround",
		Scale: lesson.Whole,
	},
	{
		Name:  "bits_wired",
		Label: "Information in the wired optimum",
		Unit:  "bits",
	},
	{
		Name:  "bits_optimum",
		Label: "Information in any optimum",
		Unit:  "bits",
	},
	{
		Name:  "bits_synthetic",
		Label: "Information in the synthetic cells",
		Unit:  "bits",
	},
	{
		Name:  "bits_closest",
		Label: "Information in the closest optimum",
		Unit:  "bits",
	},
	{
		Name:  "bits_random",
		Label: "Information in a random optimum",
		Unit:  "bits",
	},
	{
		Name:  "efficiency",
		Label: "Efficiency of the synthetic cells",
		Scale: lesson.Fraction,
	},
	{
		Name:  "efficiency_gaussian",
		Label: "Efficiency of random Gaussian weights",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_closest",
		Label: "Synthetic weights explained by the closest optimum",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_random",
		Label: "Synthetic weights explained by a random optimum",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_gaussian",
		Label: "Synthetic weights explained by rotated Gaussian weights",
		Scale: lesson.Fraction,
	},
	{
		Name:  "modes_used",
		Label: "Modes that the optimum sends",
		Scale: lesson.Whole,
	},
	{
		Name:  "redundancy_synthetic",
		Label: "Redundancy of neighbouring synthetic cells",
		Scale: lesson.Fraction,
	},
	{
		Name:  "redundancy_closest",
		Label: "Redundancy of neighbours in the closest optimum",
		Scale: lesson.Fraction,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	scores, err := s.scores(j)
	random := s.Rotate(s.closest, 1)
	return lesson.Findings{
		Values: map[string]float64{
			"wired_radius":         s.radius(),
			"wired_surround_cells": float64(surrounded(s.wiring.Surrounds(s.wired))),
			"bits_wired":           s.Respond(s.wired).Bits(),
			"bits_optimum":         s.best.Bits,
			"bits_synthetic":       scores.cells.bits,
			"bits_closest":         scores.closest.bits,
			"bits_random":          s.Respond(random).Bits(),
			"efficiency":           scores.cells.bits / s.best.Bits,
			"efficiency_gaussian":  scores.gaussian.bits / s.best.Bits,
			"explained_closest":    s.explained(s.closest),
			"explained_random":     s.explained(random),
			"explained_gaussian":   s.explained(mosaic.Closest(s.Unstructured(), s.cells)),
			"modes_used":           float64(s.best.Used),
			"redundancy_synthetic": scores.cells.redundancy,
			"redundancy_closest":   scores.closest.redundancy,
		},
		Arrays: map[string]matrix.Matrix{"synthetic": s.cells, "closest": s.closest, "wired": s.wired},
	}, err
}
