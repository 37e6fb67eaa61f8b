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
		Name:  "psnr_context",
		Label: "PSNR with context",
		Unit:  "dB",
	},
	{
		Name:  "psnr_wavelet",
		Label: "PSNR with wavelets alone",
		Unit:  "dB",
	},
	{
		Name:  "psnr_jpeg",
		Label: "PSNR of JPEG",
		Unit:  "dB",
	},
	{
		Name:  "rate_context",
		Label: "Rate with context",
		Unit:  "bits/pixel",
	},
	{
		Name:  "rate_wavelet",
		Label: "Rate with wavelets alone",
		Unit:  "bits/pixel",
	},
	{
		Name:  "rate_jpeg",
		Label: "Rate of JPEG",
		Unit:  "bits/pixel",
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
	files, err := s.files(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	for l, name := range layerNames {
		values["psnr_"+name.Name] = files[l].psnr
		values["rate_"+name.Name] = files[l].rate
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{
			"basis":   s.coders[principal].Basis,
			"decoded": files[byContext].decoded.Matrix(),
		},
	}, nil
}
