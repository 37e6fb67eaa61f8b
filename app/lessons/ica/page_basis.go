package ica

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/vector"
)

func drawBasis(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	filter := s.w.Row(view.Chosen)
	responses := make([]float32, s.Train.Rows)
	for i := range responses {
		responses[i] = float32(vector.Dot(s.Train.Row(i), filter))
	}
	return lesson.Scene{
		Answer:   basisAnswer(s, view),
		Equation: method.Of(j).rule,
		Figures:  view.Inspection(responses, "Response"),
	}, nil
}

func basisAnswer(s *snapshot, view bases.View) string {
	r2 := view.MedianR2()
	switch {
	case s.aimless():
		return s.aimlessAnswer()
	case r2 > bases.GaborLike && 2*view.Edges() < len(view.Fits):
		return fmt.Sprintf(
			"Only *{%d of the %d} are oriented edges or bars. Gabor functions fit with a median R² = %.2f, "+
				"but they fit smooth shading too.",
			view.Edges(), len(view.Fits), r2,
		)
	case r2 > bases.GaborLike:
		return fmt.Sprintf(
			"Short oriented edges and bars: Gabor functions fit the %s with a median *{R² = %.2f}.", view.Title, r2,
		)
	case !s.finished():
		return fmt.Sprintf(
			"Learning starts from a random rotation. So far Gabor functions fit with a median of only *{R² = %.2f}.",
			r2,
		)
	}
	return fmt.Sprintf(
		"These axes are not local oriented edges: Gabor functions fit them with a median of only *{R² = %.2f}.", r2,
	)
}
