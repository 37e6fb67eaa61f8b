package spectrum

import (
	"math"

	"peel/app/lesson"
)

var outputs = []lesson.Output{
	{
		Name:  "alpha",
		Label: "Exponent α of the power spectrum",
	},
	{
		Name:  "misfit",
		Label: "Misfit of the power law",
		Unit:  "decades",
	},
	{
		Name:  "peak_frequency",
		Label: "Frequency with the most power",
		Unit:  "cycles/pixel",
		Scale: lesson.Log,
	},
}

func measure(_ *lesson.Job, s *snapshot) (lesson.Findings, error) {
	fx, fy := s.power.Peak()
	values := map[string]float64{
		"alpha":          s.pooled.law.Alpha,
		"misfit":         s.pooled.law.Misfit,
		"peak_frequency": math.Hypot(fx, fy),
	}
	return lesson.Findings{Values: values}, nil
}
