package pca

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "explained",
		Label: "Variance in the components kept",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_first",
		Label: "Variance in the first component",
		Scale: lesson.Fraction,
	},
	{
		Name:  "explained_cosines",
		Label: "Variance in as many cosines as components kept",
		Scale: lesson.Fraction,
	},
	{
		Name:  "fourier_overlap",
		Label: "Overlap of the leading components with cosines",
		Scale: lesson.Fraction,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	kept := componentsKept.Of(j)
	return lesson.Findings{
		Values: map[string]float64{
			"explained":         s.principal.Explained(kept),
			"explained_first":   s.principal.Explained(1),
			"explained_cosines": s.cosines.Explained(kept),
			"fourier_overlap":   s.overlap(),
		},
		Arrays: map[string]matrix.Matrix{"basis": s.principal.Axes},
	}, nil
}
