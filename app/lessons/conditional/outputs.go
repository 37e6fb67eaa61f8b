package conditional

import "peel/app/lesson"

var outputs = []lesson.Output{
	{
		Name:  "bits_before",
		Label: "Shared information before division",
		Unit:  "bits",
	},
	{
		Name:  "bits_after",
		Label: "Shared information after division",
		Unit:  "bits",
	},
	{
		Name:  "flare_before",
		Label: "Flare of the bow-tie before division",
		Unit:  "×",
		Scale: lesson.Log,
	},
	{
		Name:  "flare_after",
		Label: "Flare of the bow-tie after division",
		Unit:  "×",
		Scale: lesson.Log,
	},
	{
		Name:  "correlation",
		Label: "Correlation between the two responses",
	},
	{
		Name:  "weight",
		Label: "Weight w of the neighbour in the variance",
	},
	{
		Name:  "sigma",
		Label: "Deviation σ beside a silent neighbour",
	},
	{
		Name:  "fit_miss",
		Label: "Factor between the fitted curve and the outer columns",
		Unit:  "×",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	after, err := s.after(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := map[string]float64{
		"bits_before":  s.before.bits,
		"bits_after":   after.bits,
		"flare_before": s.before.flare,
		"flare_after":  after.flare,
		"correlation":  s.before.correlation,
		"weight":       s.before.fit.Weight,
		"fit_miss":     s.before.fit.Miss,
		"sigma":        s.before.fit.Sigma,
	}
	return lesson.Findings{Values: values}, nil
}
