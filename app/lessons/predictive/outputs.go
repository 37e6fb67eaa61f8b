package predictive

import (
	"peel/app/lesson"
	"peel/models/bases/predictive"
	"peel/models/numeric/matrix"
)

var outputs = []lesson.Output{
	{
		Name:  "end_stopping",
		Label: "End-stopping with feedback",
		Scale: lesson.Fraction,
	},
	{
		Name:  "end_stopping_no_feedback",
		Label: "End-stopping without feedback",
		Scale: lesson.Fraction,
	},
	{
		Name:  "peak_length",
		Label: "Bar length with the largest response",
		Unit:  "pixels",
		Scale: lesson.Whole,
	},
}

func measure(j *lesson.Job, s snapshot) (lesson.Findings, error) {
	tuning, err := s.tuning(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	return lesson.Findings{
		Values: map[string]float64{
			"end_stopping":             predictive.EndStopping(tuning.with),
			"end_stopping_no_feedback": predictive.EndStopping(tuning.without),
			"peak_length":              float64(tuning.peakLength()),
		},
		Arrays: map[string]matrix.Matrix{
			"level1": s.Lower,
			"level2": s.Strips(s.Upper),
		},
	}, nil
}
