package retinamosaic

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/receptive"
	"peel/models/numeric/matrix"
	"peel/models/retina/mosaic"
)

func drawMosaics(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	row := func(id, caption string, w matrix.Matrix) (row figure.Group) {
		for i, t := range mosaic.Types {
			f := frame(fmt.Sprint(id, "_", i), fmt.Sprint(t.Count, " ", t.Name))
			outlines := view.outlines(w, t, receptive.PolarityInk(t.Sign > 0))
			outlines.Mark = figure.Polygon
			cells := centres(s.Cells[t.First:t.First+t.Count], func(k int) string {
				return fmt.Sprintf("%s cell %d of %d", t.Name, k+1, t.Count)
			})
			f.Series = []figure.Series{outlines, cells}
			f.Caption = caption
			row.Items = append(row.Items, f)
		}
		return row
	}
	only := ""
	if s.best.Used < mosaic.CellCount {
		only = "only "
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"Each type was drawn to cover the patch. Together they reduce %d cones to %d cells, *{%.1f to 1}, "+
				"and the optimum sends %s*{%d} independent patterns.",
			mosaic.ConeCount, mosaic.CellCount, float64(mosaic.ConeCount)/mosaic.CellCount, only, s.best.Used,
		),
		Figures: figure.Column(row("synthetic", "synthetic", s.cells), row("closest", "closest optimum", s.closest)),
	}, nil
}
