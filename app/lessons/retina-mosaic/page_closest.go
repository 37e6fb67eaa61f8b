package retinamosaic

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
)

func drawClosest(j *lesson.Job, s *codes) (lesson.Scene, error) {
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	t := cellType.Of(j)
	cells := view.weights(j, "synthetic", "Synthetic "+t.Name+" cells", s.cells)
	closest := view.weights(j, "closest", "The closest optimum", s.closest)
	cells.Series = append(cells.Series, view.outlines(s.cells, t, figure.Green))
	closest.Series = append(closest.Series, view.outlines(s.closest, t, figure.Green))
	cells.Hint = "Click a cell"
	cells.Caption = "Red cones excite, and blue inhibit"
	closest.Caption = "Outlines are at half of each cell's peak"
	explained, verdict := s.explained(s.closest), "Yes"
	if explained < 0.5 {
		verdict = "Only faintly"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: of all the codes that carry the greatest possible %.1f bits, "+
				"the closest explains *{%.0f%%} of the variance in the synthetic cells' weights.",
			verdict, s.best.Bits, 100*explained,
		),
		Figures: figure.Row(cells, closest),
	}, nil
}
