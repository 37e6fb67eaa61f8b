package sparse

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/sparse"
)

func drawAtoms(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := s.View(j)
	if err != nil {
		return lesson.Scene{}, err
	}
	count := s.fresh.Rows
	if !s.finished && j.Preview() {
		count = 250
	}
	code, err := s.code(j, count)
	if err != nil {
		return lesson.Scene{}, err
	}
	all := code.Coefficients
	chosen := all.Block(0, view.Chosen, all.Rows, 1).Clone()
	return lesson.Scene{
		Answer:  atomsAnswer(s, view.MedianR2(), code),
		Figures: view.Inspection(chosen.Data, "Coefficient"),
	}, nil
}

func atomsAnswer(s *snapshot, r2 float64, code sparse.Code) string {
	fit := fmt.Sprintf("*{R² = %.2f}.", r2)
	edges := "Short oriented edges and bars, with a median Gabor " + fit
	switch {
	case r2 > bases.GaborLike && s.penalty.P <= 1:
		return edges + fmt.Sprintf(" A patch uses about *{%.0f} of the %d.", code.Active(), s.atoms.Rows)
	case r2 > bases.GaborLike:
		return edges + " With p above 1, most coefficients are small but not zero."
	case !s.finished:
		return "The atoms start as noise. So far Gabor functions fit them with a median of only " + fit
	case s.penalty.P > 1.9:
		return "A squared penalty is the same for every rotation of the atoms, " +
			"so no edges emerge: the median Gabor " + fit
	}
	return "These patches give no local oriented atoms: Gabor functions fit them with a median of only " + fit
}
