package ica

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
)

var outputs = bases.Outputs([]lesson.Output{
	{
		Name:  "objective",
		Label: "Mean log cosh of the training responses",
	},
	{
		Name:  "objective_drop",
		Label: "Fall in mean log cosh on fresh patches",
	},
	{
		Name:  "kurtosis",
		Label: "Median kurtosis of the responses",
		Scale: lesson.Log,
	},
	{
		Name:  "components",
		Label: "Components fitted",
		Scale: lesson.Whole,
	},
})

func measure(j *lesson.Job, s *snapshot) (lesson.Findings, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Findings{}, err
	}
	basis, err := ica.Basis(s.w, s.White)
	if err != nil {
		return lesson.Findings{}, err
	}
	values := view.Values()
	values["objective"] = ica.Objective(s.Train, s.w)
	values["objective_drop"] = s.drop()
	values["kurtosis"] = s.Kurtosis(s.w)
	values["components"] = float64(s.w.Rows)
	arrays := map[string]matrix.Matrix{
		"filters": ica.Filters(s.w, s.White),
		"basis":   basis,
	}
	return lesson.Findings{Values: values, Arrays: arrays}, nil
}
