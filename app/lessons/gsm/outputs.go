package gsm

import (
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

var outputs = []lesson.Output{
	{
		Name:  "kurtosis_after",
		Label: "Kurtosis after division",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_before",
		Label: "Kurtosis before division",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_shuffled",
		Label: "Kurtosis after shuffling and division",
		Scale: lesson.Log,
	},
	{
		Name:  "kurtosis_shuffled_with_centre",
		Label: "Kurtosis after shuffling and division, centre included",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	shuffled, err := s.shuffled(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	after := stats.Describe(s.quotient(j).Values())
	values := map[string]float64{
		"kurtosis_after":                after.Kurtosis,
		"kurtosis_before":               s.before.Kurtosis,
		"kurtosis_shuffled":             shuffled.fair.Kurtosis,
		"kurtosis_shuffled_with_centre": shuffled.rigged.Kurtosis,
	}
	return lesson.Findings{Values: values}, nil
}
