package correlation

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "r",
		Label: "Correlation between two pixels",
	},
	{
		Name:  "separation",
		Label: "Distance between the two pixels",
		Unit:  "pixels",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	chosen := s.chosen(j)
	return lesson.Findings{
		Values: map[string]float64{
			"r":          chosen.r,
			"separation": chosen.distance,
		},
		Arrays: map[string]matrix.Matrix{"autocorrelation": s.autocorrelation.Matrix()},
	}, nil
}
