package pixels

import (
	"peel/app/lesson"
	"peel/models/statistics/stats"
)

var outputs = []lesson.Output{
	{
		Name:  "entropy",
		Label: "Entropy of the histogram",
		Unit:  "bits/pixel",
	},
	{
		Name:  "darkest",
		Label: "Darkest value",
		Unit:  "grey levels",
		Scale: lesson.Whole,
	},
	{
		Name:  "lightest",
		Label: "Lightest value",
		Unit:  "grey levels",
		Scale: lesson.Whole,
	},
	{
		Name:  "width",
		Label: "Width analysed",
		Unit:  "pixels",
		Scale: lesson.Whole,
	},
	{
		Name:  "height",
		Label: "Height analysed",
		Unit:  "pixels",
		Scale: lesson.Whole,
	},
	{
		Name:  "entropy_remapped",
		Label: "Entropy after remapping",
		Unit:  "bits/pixel",
	},
	{
		Name:  "r_remapped",
		Label: "Correlation of the photo with its remapped copy",
	},
	{
		Name:  "bits_straight",
		Label: "Information with a straight response curve",
		Unit:  "bits",
	},
	{
		Name:  "bits_optimal",
		Label: "Information with the cumulative response curve",
		Unit:  "bits",
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	c, err := contrastsOf(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	remapped, err := s.remapped(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	darkest, lightest := s.extremes()
	values := map[string]float64{
		"entropy":          stats.Entropy(s.histogram.Counts),
		"darkest":          float64(darkest),
		"lightest":         float64(lightest),
		"width":            float64(s.grey.W),
		"height":           float64(s.grey.H),
		"entropy_remapped": stats.Entropy(countLevels(remapped).Counts),
		"r_remapped":       stats.Correlation(s.grey.Values(), remapped.Values()),
		"bits_straight":    s.neuron(j, c.kept, c.straight).bits,
		"bits_optimal":     s.neuron(j, c.kept, c.optimal).bits,
	}
	return lesson.Findings{Values: values}, nil
}
