package marginals

import (
	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/signal/pyramid"
)

var outputs = []lesson.Output{
	{
		Name:  "kurtosis",
		Label: "Kurtosis of the subband",
		Scale: lesson.Log,
	},
	{
		Name:  "exponent",
		Label: "Exponent p of the subband's histogram",
	},
	{
		Name:  "deviation",
		Label: "Standard deviation of the subband",
		Scale: lesson.Log,
	},
}

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	_, chosen, err := s.chosen(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	fault := chosen.fitFault()
	if fault != "" {
		j.Notef("The exponent's fit fails: %s.", fault)
	}
	tails, found := chosen.tailsFit()
	if found {
		j.Notef("The curve of the same kurtosis, with p = %.2f, follows the tails.", tails.Exponent)
	}
	all, err := s.all(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	kurtoses := matrix.New(s.scales, pyramid.Orientations)
	exponents := matrix.New(s.scales, pyramid.Orientations)
	for i, m := range all {
		if !m.silent() {
			kurtoses.Data[i] = float32(m.Kurtosis)
			exponents.Data[i] = float32(m.fit.Exponent)
		}
	}
	return lesson.Findings{
		Values: map[string]float64{
			"kurtosis":  chosen.Kurtosis,
			"exponent":  chosen.fit.Exponent,
			"deviation": chosen.Deviation(),
		},
		Arrays: map[string]matrix.Matrix{
			"kurtoses":  kurtoses,
			"exponents": exponents,
		},
	}, nil
}
