package auditory

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

const amongFibres = "when some kernel lies at the fibres' frequencies"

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
		Name:  "bandwidth_over_nerve",
		Label: "Median ratio of a kernel's bandwidth to a cat nerve fibre's",
		Scale: lesson.Log,
		Only:  amongFibres,
	},
	{
		Name:  "within_nerve",
		Label: "Kernels within the band of cat nerve fibres",
		Scale: lesson.Fraction,
		Only:  amongFibres,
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
	findings := lesson.Findings{
		Values: map[string]float64{
			"asymmetry":          d.asymmetry,
			"bandwidth_over_erb": d.overERB,
			"bandwidth_slope":    d.slope,
			"snr":                s.sound.snr(codes.learned, rate),
			"snr_gammatone":      s.sound.snr(codes.gammatone, rate),
			"snr_random":         s.sound.snr(codes.random, rate),
		},
		Arrays: map[string]matrix.Matrix{"kernels": s.kernels},
	}
	like := nerve.compare(d.shapes)
	if like.compared > 0 {
		findings.Values["bandwidth_over_nerve"] = like.ratio
		findings.Values["within_nerve"] = float64(like.within) / float64(like.compared)
	}
	return findings, nil
}
