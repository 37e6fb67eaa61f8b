package compress

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "psnr_dct",
		Label: "PSNR in the DCT basis",
		Unit:  "dB",
	},
	{
		Name:  "psnr_pca",
		Label: "PSNR in the PCA basis",
		Unit:  "dB",
	},
	{
		Name:  "psnr_pixels",
		Label: "PSNR in the pixel basis",
		Unit:  "dB",
	},
	{
		Name:  "rate_dct",
		Label: "Rate in the DCT basis",
		Unit:  "bits/pixel",
	},
	{
		Name:  "rate_pca",
		Label: "Rate in the PCA basis",
		Unit:  "bits/pixel",
	},
	{
		Name:  "rate_pixels",
		Label: "Rate in the pixel basis",
		Unit:  "bits/pixel",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	costs := s.costs(j)
	values := map[string]float64{}
	for b := range basisCount {
		name := b.label().Name
		values["psnr_"+name] = psnr(costs[b])
		values["rate_"+name] = costs[b].Rate()
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"basis": s.coders[principal].Basis},
	}, nil
}
