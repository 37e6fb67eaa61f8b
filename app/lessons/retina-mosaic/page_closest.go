package retinamosaic

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/wording"
)

func drawClosest(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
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
	type key settings
	// The control: cells that no retina has, put to the same test.
	plain, err := lesson.Cached(j, key(s.settings), func(*lesson.Job) (float64, error) {
		control := solve(s.Circuit, s.Synthetic(0, s.settings.scatter), s.settings.limitWeights)
		return control.explained(control.closest), nil
	})
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"It explains *{%s} of the variance in their weights, and *{%s} for cells drawn with no surround. "+
				"The optimum is turned to fit the drawing, so this is no evidence for either shape.",
			wording.Percent(s.explained(s.closest)), wording.Percent(plain),
		),
		Figures: figure.Row(cells, closest),
	}, err
}
