package texture

import (
	"fmt"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/uses/texture/joint"
)

func drawFamilies(j *lesson.Job, s snapshot) (lesson.Scene, error) {
	const least = 1e-5
	chosen := chosenFamilies(j)
	plot := &figure.Figure{
		ID: "errors",
		X:  figure.Axis{Label: "Evaluations", Max: float64(evaluations.Of(j))},
		Y:  figure.Axis{Label: "Error", Log: true, Min: least, Max: max(10, 2*s.Steps[0].Errors.Loss(joint.All))},
	}
	for family, matched := range chosen {
		curve := figure.Series{Name: families[family].Label, Ink: figure.Hue(family)}
		if !matched {
			curve.Mark = figure.Dashed
			plot.Caption = "A dashed family is switched off"
		}
		for _, step := range s.Steps {
			curve.X = append(curve.X, float64(step.Evaluations))
			curve.Y = append(curve.Y, max(step.Errors[family], least))
		}
		plot.Series = append(plot.Series, curve)
	}
	answer, err := s.familiesAnswer(j)
	pictures := figure.Row(s.source.picture("families-source", "Source"), s.picture(j, "families-sample", "Sample"))
	return lesson.Scene{Answer: answer, Figures: figure.Row(pictures.Weighted(1.7), plot)}, err
}

func (s snapshot) familiesAnswer(j *lesson.Job) (string, error) {
	chosen := chosenFamilies(j)
	var left joint.Choice
	var names []string
	for family, matched := range chosen {
		left[family] = !matched
		if !matched {
			names = append(names, strings.ToLower(families[family].Label))
		}
	}
	errors := s.Last().Errors
	switch len(names) {
	case 0:
		return fmt.Sprintf(
			"With all five, the error is *{%s}. Switch one off, and see what the sample loses.",
			errorText(errors.Loss(chosen)),
		), nil
	case len(chosen):
		return noFamilies, nil
	}
	gaussian, err := s.source.isGaussian(j)
	remaining := errors.Loss(left) / s.Steps[0].Errors.Loss(left)
	verdict := "The other families do not make up for it."
	switch {
	case gaussian && mix.Of(j) == 0:
		verdict = "This source is much like noise, so there is little to lose."
	case remaining < 0.1:
		verdict = "Here the other families remove most of it unasked."
	}
	return fmt.Sprintf(
		"Left to chance, the error in %s is *{%s}; in the rest it is %s. %s",
		strings.Join(names, " and "), errorText(errors.Loss(left)), errorText(errors.Loss(chosen)), verdict,
	), err
}
