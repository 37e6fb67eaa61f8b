package denoise

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "psnr_gsm",
		Label: "PSNR with the scale-mixture prior",
		Unit:  "dB",
		Only:  "with added noise",
	},
	{
		Name:  "psnr_marginal",
		Label: "PSNR with the heavy-tailed prior",
		Unit:  "dB",
		Only:  "with added noise",
	},
	{
		Name:  "psnr_wiener",
		Label: "PSNR with the prior on the spectrum",
		Unit:  "dB",
		Only:  "with added noise",
	},
	{
		Name:  "psnr_noisy",
		Label: "PSNR of the noisy photo",
		Unit:  "dB",
		Only:  "with added noise",
	},
	{
		Name:  "prior_alpha",
		Label: "Exponent α of the prior on the spectrum",
	},
	{
		Name:  "noise_estimate",
		Label: "Noise, as estimated from the noisy photo",
		Unit:  "grey levels",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := map[string]float64{
		"prior_alpha":    r.spectral.Law.Alpha,
		"noise_estimate": pictures.GreyLevels * levelOf(s.noisyPart.On(s.noisy)),
	}
	for v, label := range names {
		if s.added {
			values["psnr_"+label.Name] = r.psnr[v]
		}
	}
	return lesson.Findings{
		Values: values,
		Arrays: map[string]matrix.Matrix{"cleaned": r.versions[byMixture].Matrix()},
	}, nil
}
