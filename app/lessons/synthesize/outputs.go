package synthesize

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "kurtosis_marginals",
		Label: "Subband kurtosis of the sample with the same marginals",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_photo",
		Label: "Subband kurtosis of the photo",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_histogram",
		Label: "Subband kurtosis of the sample with the same histogram",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_spectrum",
		Label: "Subband kurtosis of the sample with the same spectrum",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_joint",
		Label: "Subband kurtosis of the sample with the same joint statistics",
		Scale: lesson.Log,
	},
	{
		Name:  "alpha_marginals",
		Label: "Exponent α of the sample with the same marginals",
	},
	{
		Name:  "alpha_photo",
		Label: "Exponent α of the photo's spectrum",
	},
	{
		Name:  "alpha_histogram",
		Label: "Exponent α of the sample with the same histogram",
	},
	{
		Name:  "alpha_spectrum",
		Label: "Exponent α of the sample with the same spectrum",
	},
	{
		Name:  "alpha_joint",
		Label: "Exponent α of the sample with the same joint statistics",
	},
}

func measure(_ *lesson.Job, s snapshot) (lesson.Findings, error) {
	values := map[string]float64{}
	for v, img := range s.images {
		name := names[v].Name
		values["kurtosis_"+name] = img.kurtosis
		values["alpha_"+name] = img.alpha
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"sample": s.images[sameMarginals].Matrix()},
	}, nil
}
