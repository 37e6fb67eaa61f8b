package auditory

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "asymmetry",
		Label: "Median ratio of a kernel's decay time to its rise time",
		Scale: lesson.Log,
	},
	{
		Name:  "bandwidth_over_erb",
		Label: "Median ratio of a kernel's bandwidth to the ear's",
		Scale: lesson.Log,
	},
	{
		Name:  "bandwidth_slope",
		Label: "Slope of log bandwidth against log frequency",
	},
	{
		Name:  "snr",
		Label: "Signal-to-noise ratio with the learned kernels",
		Unit:  "dB",
	},
	{
		Name:  "snr_gammatone",
		Label: "Signal-to-noise ratio with gammatones",
		Unit:  "dB",
	},
	{
		Name:  "snr_random",
		Label: "Signal-to-noise ratio with random kernels",
		Unit:  "dB",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	d, err := s.describe(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	codes, err := s.rivals(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	rate := float64(spikeRate.Of(j))
	return lesson.Findings{
		Values: map[string]float64{
			"asymmetry":          d.asymmetry,
			"bandwidth_over_erb": d.overERB,
			"bandwidth_slope":    d.slope,
			"snr":                s.sound.snr(codes.learned, rate),
			"snr_gammatone":      s.sound.snr(codes.gammatone, rate),
			"snr_random":         s.sound.snr(codes.random, rate),
		},
		Arrays: map[string]matrix.Matrix{"kernels": s.kernels},
	}, nil
}
