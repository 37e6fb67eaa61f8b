package ica

import "peel/app/lesson"

func drawShapes(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	return view.ShapeScene(), nil
}
