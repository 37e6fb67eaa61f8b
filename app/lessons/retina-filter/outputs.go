package retinafilter

import (
	"peel/app/lesson"
	"peel/models/retina/ganglion"
)

var outputs = []lesson.Output{
	{
		Name:  "peak_frequency",
		Label: "Frequency of the filter's peak",
		Unit:  "cycles/degree",
		Scale: lesson.Log,
	},
	{
		Name:  "peak_sensitivity",
		Label: "Peak contrast sensitivity",
		Scale: lesson.Log,
	},
	{
		Name:  "low_frequency_share",
		Label: "Gain for the coarsest detail, over the peak gain",
		Scale: lesson.Fraction,
	},
	{
		Name:  "surround_depth",
		Label: "Deepest surround weight, over the centre's peak",
		Scale: lesson.Fraction,
	},
	{
		Name:  "bits_per_square_degree",
		Label: "Information sent",
		Unit:  "bits/degree²",
		Scale: lesson.Log,
	},
	{
		Name:  "barten_peak_frequency",
		Label: "Peak frequency of Barten's formula",
		Unit:  "cycles/degree",
		Scale: lesson.Log,
	},
	{
		Name:  "barten_error",
		Label: "RMS distance from Barten's formula",
		Unit:  "decades",
	},
	{
		Name:  "human_frequency_miss",
		Label: "Typical factor between its best frequency and people's",
		Unit:  "times",
		Scale: lesson.Log,
	},
	{
		Name:  "human_sensitivity_miss",
		Label: "Typical factor between its peak sensitivity and people's",
		Unit:  "times",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, s *design) (lesson.Findings, error) {
	tested, err := sweepOf(j, testedLuminances)
	if err != nil {
		return lesson.Findings{}, err
	}
	return lesson.Findings{Values: map[string]float64{
		"peak_frequency":         s.shape.PeakFrequency,
		"peak_sensitivity":       s.shape.Peak,
		"low_frequency_share":    s.shape.LowShare,
		"surround_depth":         s.surroundDepth(),
		"bits_per_square_degree": s.BitsPerSquareDegree(),
		"barten_peak_frequency":  ganglion.ShapeOf(ganglion.Barten(s.Luminance)).PeakFrequency,
		"barten_error":           ganglion.BartenError(s.Filter),
		"human_frequency_miss":   tested.miss(peakFrequency),
		"human_sensitivity_miss": tested.miss(peakSensitivity),
	}}, nil
}
