package overview

import (
	"peel/app/lesson"
	"peel/models/statistics/onion"
)

var outputs = []lesson.Output{
	{
		Name:  "bits_normalization",
		Label: "Cost after normalization",
		Unit:  "bits/pixel",
	},
	{
		Name:  "bits_histogram",
		Label: "Cost knowing the histogram",
		Unit:  "bits/pixel",
	},
	{
		Name:  "bits_correlation",
		Label: "Cost knowing the correlations",
		Unit:  "bits/pixel",
	},
	{
		Name:  "bits_sparsity",
		Label: "Cost knowing that errors are sparse",
		Unit:  "bits/pixel",
	},
}

func measure(_ *lesson.Job, s *snapshot) (lesson.Findings, error) {
	values := map[string]float64{
		"bits_normalization": s.bits[onion.Normalization],
		"bits_histogram":     s.bits[onion.Histogram],
		"bits_correlation":   s.bits[onion.Correlation],
		"bits_sparsity":      s.bits[onion.Sparsity],
	}
	return lesson.Findings{Values: values}, nil
}
