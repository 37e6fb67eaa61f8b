package mt

import (
	"fmt"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/circuits/motion"
)

func predictions(cell testedCell) *figure.Figure {
	curve := func(name string, tuning motion.Tuning) figure.Series {
		return figure.Series{Name: name, X: motion.Directions(), Y: tuning.Relative()}
	}
	measured := curve("response", cell.Plaid).Styled(figure.Area, cell.ink)
	return &figure.Figure{
		ID:      cell.id + "_predictions",
		Title:   cell.name,
		Caption: fmt.Sprintf("Partial r: pattern %.2f, components %.2f", cell.Pattern, cell.Component),
		X: figure.Axis{
			Label: "Plaid direction",
			Unit:  "degrees",
			Min:   -180,
			Max:   180,
			Ticks: figure.TicksAt("%g", -180, -90, 0, 90, 180),
		},
		Y: figure.Axis{Label: "Response", Unit: "fraction of peak", Max: 1.05},
		Series: []figure.Series{
			measured,
			curve("pattern", cell.Grating).Styled(figure.Dashed, figure.Green),
			curve("components", cell.Components).Styled(figure.Dashed, figure.Pink),
		},
	}
}

func drawPredictions(_ *lesson.Job, s *cells) (lesson.Scene, error) {
	const clearLead = 0.3
	verdict := "Not clearly"
	lead := s.mt.Pattern - max(s.mt.Component, 0)
	switch {
	case lead > clearLead:
		verdict = "Yes"
	case lead < -clearLead:
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: its plaid tuning has a partial correlation of *{%.2f} with the pattern prediction, "+
				"and %.2f with the sum of the components.",
			verdict,
			s.mt.Pattern,
			s.mt.Component,
		),
		Figures: figure.Row(predictions(s.v1), predictions(s.mt)),
	}, nil
}
