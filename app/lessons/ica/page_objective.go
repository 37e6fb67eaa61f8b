package ica

import (
	"fmt"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
)

func drawObjective(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key struct{}
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	principal, err := lesson.Derived(j, key{}, func(*lesson.Job) (float64, error) {
		return ica.Objective(s.Fresh, matrix.Identity(s.w.Rows)), nil
	})
	if err != nil {
		return lesson.Scene{}, err
	}
	start := s.start().objective()
	plot := &figure.Figure{
		ID:     "objective",
		Title:  "Objective on fresh patches",
		Series: []figure.Series{learningCurve(j, s)},
		X:      figure.Axis{Label: "Step", Max: float64(s.steps)},
		Y: figure.Axis{
			Label: "J, mean log cosh y",
			Min:   min(start-0.045, s.objective()-0.005),
			Max:   max(ica.GaussianObjective, start) + 0.008,
		},
		Spans: []figure.Span{
			level("PCA", principal, figure.Green),
			level("Gaussian", ica.GaussianObjective, figure.Orange),
		},
	}
	answer := fmt.Sprintf(
		"On patches that it never saw, J goes from %.3f at the random start to *{%.3f}. Lower is sparser.",
		start, s.objective(),
	)
	if s.aimless() {
		answer = s.aimlessAnswer()
	}
	return lesson.Scene{
		Answer:   answer,
		Equation: method.Of(j).rule,
		Figures:  figure.Row(view.Grid("objective-tiles"), plot.Weighted(1.15)),
	}, nil
}

// learningCurve is J at every snapshot so far.
func learningCurve(j *lesson.Job, s *snapshot) figure.Series {
	curve := figure.Series{
		Name: method.Chosen(j).Text,
		Mark: figure.Joined,
		Ink:  figure.Blue,
		Size: 0.8,
	}
	for at := s; at != nil && j.Err() == nil; at = at.earlier {
		curve.X = append(curve.X, float64(at.step))
		curve.Y = append(curve.Y, at.objective())
	}
	slices.Reverse(curve.X)
	slices.Reverse(curve.Y)
	return curve
}

// level is a named line across the plot.
func level(name string, objective float64, ink figure.Ink) figure.Span {
	return figure.Span{
		Name:       name,
		Lo:         objective,
		Hi:         objective,
		Horizontal: true,
		Ink:        ink,
	}
}
