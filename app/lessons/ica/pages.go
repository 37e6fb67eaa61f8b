package ica

import (
	"fmt"
	"math"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/ica"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

func (s *icaFrame) aimlessAnswer() string {
	return fmt.Sprintf(
		"There are no preferred axes: learning changed J on fresh patches by only *{%.3f}, as it does on Gaussian noise.",
		math.Abs(s.drop()),
	)
}

func drawBasis(j *lesson.Job, s *icaFrame) (lesson.Scene, error) {
	view, err := icaView(j, "ICA", s.w, s.White)
	if err != nil {
		return lesson.Scene{}, err
	}
	responses := make([]float32, s.Train.Rows)
	for i := range responses {
		responses[i] = float32(vector.Dot(s.Train.Row(i), s.w.Row(view.Chosen)))
	}
	scene := lesson.Scene{Equation: icaMethod.Of(j).rule, Figures: view.Inspection(responses, "Response")}
	switch r2 := view.MedianR2(); {
	case s.aimless():
		scene.Answer = s.aimlessAnswer()
	case r2 > bases.GaborLike:
		scene.Answer = fmt.Sprintf(
			"Short oriented edges and bars: Gabor functions fit the %s with a median *{R² = %.2f}.", view.Title, r2,
		)
	case !s.finished():
		scene.Answer = fmt.Sprintf(
			"Learning starts from a random rotation. So far Gabor functions fit with a median of only *{R² = %.2f}.",
			r2,
		)
	default:
		scene.Answer = fmt.Sprintf(
			"These axes are not local oriented edges: Gabor functions fit them with a median of only *{R² = %.2f}.", r2,
		)
	}
	return scene, nil
}

func drawBesidePCA(j *lesson.Job, s *icaFrame) (lesson.Scene, error) {
	type key struct{}
	identity := matrix.Identity(s.w.Rows)
	principal, err := icaView(j, "PCA", identity, s.White)
	if err != nil {
		return lesson.Scene{}, err
	}
	view, err := icaView(j, "ICA", s.w, s.White)
	if err != nil {
		return lesson.Scene{}, err
	}
	kurtoses, err := lesson.Derived(j, key{}, func(*lesson.Job) ([2]float64, error) {
		return [2]float64{s.Kurtosis(identity), s.Kurtosis(s.w)}, nil
	})
	grid := func(id string, v bases.View, kurtosis float64) *figure.Figure {
		f := figure.TileGrid(id, v.Title, v.Tiles, v.Side)
		f.Caption = fmt.Sprintf("Median kurtosis %.1f, Gabor R² %.2f", kurtosis, v.MedianR2())
		return f
	}
	answer := fmt.Sprintf(
		"Here ICA adds little: the median kurtosis is *{%.1f} along the principal axes and *{%.1f} along the learned ones.",
		kurtoses[0],
		kurtoses[1],
	)
	if kurtoses[1] > 1.25*kurtoses[0] && !s.aimless() {
		answer = fmt.Sprintf(
			"No: PCA's axes decorrelate too, but their median kurtosis is *{%.1f}, and turning them raises it to *{%.1f}.",
			kurtoses[0],
			kurtoses[1],
		)
	}
	return lesson.Scene{
		Answer:  answer,
		Figures: figure.Row(grid("pca_tiles", principal, kurtoses[0]), grid("ica_tiles", view, kurtoses[1])),
	}, err
}

func drawObjective(j *lesson.Job, s *icaFrame) (lesson.Scene, error) {
	type key struct{}
	view, err := icaView(j, "ICA", s.w, s.White)
	if err != nil {
		return lesson.Scene{}, err
	}
	principal, err := lesson.Derived(j, key{}, func(*lesson.Job) (float64, error) {
		return ica.Objective(s.Fresh, matrix.Identity(s.w.Rows)), nil
	})
	curve := figure.Series{Name: icaMethod.Chosen(j).Text, Mark: figure.Joined, Ink: figure.Blue, Size: 0.8}
	for frame := s; frame != nil && j.Err() == nil; frame = frame.earlier {
		curve.X, curve.Y = slices.Insert(curve.X, 0, float64(frame.step)), slices.Insert(curve.Y, 0, frame.objective())
	}
	start := s.start().objective()
	plot := &figure.Figure{
		ID:     "objective",
		Title:  "Objective on fresh patches",
		Series: []figure.Series{curve},
		X:      figure.Axis{Label: "Step", Max: float64(s.steps)},
		Y: figure.Axis{
			Label: "J, mean log cosh y",
			Min:   min(start-0.045, s.objective()-0.005),
			Max:   max(ica.GaussianObjective, start) + 0.008,
		},
		Spans: []figure.Span{
			{Name: "PCA", Lo: principal, Hi: principal, Horizontal: true, Ink: figure.Green},
			{
				Name:       "Gaussian",
				Lo:         ica.GaussianObjective,
				Hi:         ica.GaussianObjective,
				Horizontal: true,
				Ink:        figure.Orange,
			},
		},
	}
	answer := fmt.Sprintf(
		"On patches that it never saw, J goes from %.3f at the random start to *{%.3f}. Lower is sparser.",
		start,
		s.objective(),
	)
	if s.aimless() {
		answer = s.aimlessAnswer()
	}
	return lesson.Scene{
		Answer:   answer,
		Equation: icaMethod.Of(j).rule,
		Figures:  figure.Row(view.Grid(), plot.Weighted(1.15)),
	}, err
}

func drawShapes(j *lesson.Job, s *icaFrame) (lesson.Scene, error) {
	view, err := icaView(j, "ICA", s.w, s.White)
	if err != nil {
		return lesson.Scene{}, err
	}
	return view.ShapeScene(), nil
}
