package pooling

import "peel/app/lesson"

var outputs = []lesson.Output{
	{
		Name:  "s1_correlation",
		Label: "Correlation of S1 with its unshifted self",
	},
	{
		Name:  "c1_correlation",
		Label: "Correlation of C1 with its unshifted self",
	},
	{
		Name:  "c2",
		Label: "Best match to the template",
	},
}

func measure(j *lesson.Job, s *network) (lesson.Findings, error) {
	shift := fieldShift.Of(j)
	return lesson.Findings{
		Values: map[string]float64{
			"s1_correlation": s.s1[shift],
			"c1_correlation": s.c1[shift],
			"c2":             s.c2[shift],
		},
	}, nil
}
