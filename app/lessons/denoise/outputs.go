package denoise

import "peel/app/lesson"

var outputs = []lesson.Output{
	{
		Name:  "psnr_gsm",
		Label: "PSNR with the scale-mixture prior",
		Unit:  "dB",
	},
	{
		Name:  "psnr_marginal",
		Label: "PSNR with the heavy-tailed prior",
		Unit:  "dB",
	},
	{
		Name:  "psnr_wiener",
		Label: "PSNR with the prior on the spectrum",
		Unit:  "dB",
	},
	{
		Name:  "psnr_noisy",
		Label: "PSNR of the noisy photo",
		Unit:  "dB",
	},
	{
		Name:  "prior_alpha",
		Label: "Exponent α of the prior on the spectrum",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	r, err := s.result(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := map[string]float64{"prior_alpha": r.spectral.Prior.Alpha}
	for v, label := range names {
		values["psnr_"+label.Name] = r.psnr[v]
	}
	return lesson.Findings{Values: values}, nil
}
