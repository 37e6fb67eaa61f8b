package retinamosaic

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/receptive"
)

func drawRotate(j *lesson.Job, s *snapshot) (lesson.Scene, error) {
	type key settings
	type sweep struct{ bits, explained figure.Series }
	view, err := viewOf(j, s.Patch)
	if err != nil {
		return lesson.Scene{}, err
	}
	curves, err := lesson.Cached(j, key(s.settings), func(*lesson.Job) (c sweep, _ error) {
		fine, coarse := 21, 6
		if s.settings.rough {
			fine, coarse = 6, 2
		}
		amounts := figure.Linspace(0, 1, fine)
		c.explained = figure.Curve("likeness to the synthetic cells", amounts, func(t float64) float64 {
			return 100 * s.explained(s.Rotate(s.closest, t))
		})
		c.bits = figure.Curve("information", figure.Linspace(0, 1, coarse), func(t float64) float64 {
			return 100 * s.Respond(s.Rotate(s.closest, t)).Bits() / s.best.Bits
		})
		return c, nil
	})
	amount, t := rotation.Of(j), cellType.Of(j)
	w := s.Rotate(s.closest, amount)
	bits, explained := s.Respond(w).Bits(), 100*s.explained(w)
	cell := view.weights(j, "rotated", "One cell of this optimum", w)
	outlines := frame("rotated_mosaic", "Its mosaic")
	outlines.Series = []figure.Series{view.outlines(w, t, receptive.PolarityInk(t.Sign > 0))}
	plot := &figure.Figure{
		ID:       "rotation",
		Title:    "Along the family of optima",
		Pointers: rotation.PickX(),
		X: figure.Axis{
			Label: "Rotation",
			Min:   -0.03,
			Max:   1.03,
			Ticks: []figure.Tick{{At: 0, Label: "closest"}, {At: 0.5, Label: "0.5"}, {At: 1, Label: "random"}},
		},
		Y: figure.Axis{Label: "Share", Unit: "%", Min: -5, Max: 110, Ticks: figure.TicksAt("%g", 0, 50, 100)},
		Series: []figure.Series{
			curves.bits.Styled(figure.Line, figure.Green),
			curves.explained.Styled(figure.Line, figure.Orange),
			figure.Marker(amount, 100*bits/s.best.Bits),
			figure.Marker(amount, explained),
		},
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"No: every rotation carries the same *{%.1f bits}, "+
				"yet this one explains *{%.0f%%} of the synthetic cells. "+
				"Information alone does not choose a retina.",
			bits, explained,
		),
		Figures: figure.Row(cell.Weighted(1.15), figure.Column(outlines, plot)),
	}, err
}
