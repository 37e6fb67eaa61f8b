package tuning

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
)

// invariance shows a full-field sweep at several contrasts, as it is and scaled to its peak.
func (r rig) invariance(id string, p lesson.NumberParam, by sweep, c swept) figure.Layout {
	shown, family := by.set(fullField, p.Of(r)), r.byContrasts(c, lowContrast, 0.12, highContrast)
	plot := r.plot(id, p.Label+" tuning at three contrasts", p, r.alone(shown)[0](gratingContrast.Of(r), 0), family)
	scaled := &figure.Figure{
		ID:       id + "_scaled",
		Title:    "Scaled to its peak",
		X:        plot.X,
		Y:        figure.Axis{Label: "R / peak", Max: 1.08},
		Pointers: plot.Pointers,
	}
	for _, s := range family {
		s.Name, s.Size, s.Y = "", 0.8, floats.ScaleTo(make([]float64, len(s.Y)), 1/slices.Max(s.Y), s.Y)
		scaled.Series = append(scaled.Series, s)
	}
	stimulus := r.stimulus(shown, shown, 0)
	stimulus.Caption = ""
	return figure.Row(figure.Column(stimulus, scaled).Weighted(1.1), plot)
}

// change says how a curve's width changes from low contrast to high.
func change(low, high float64) string {
	switch {
	case high > 1.15*low:
		return "Yes, it widens"
	case high < low/1.15:
		return "Yes, it narrows"
	}
	return "Hardly"
}

func drawOrientation(r rig) (lesson.Scene, error) {
	c, err := r.sweep(fullField, byOrientation)
	if err != nil {
		return lesson.Scene{}, err
	}
	low, high := c.halfWidth(lowContrast), c.halfWidth(highContrast)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the half-width at half height is *{%.1f°} at contrast %g and *{%.1f°} at full contrast.",
			change(low, high),
			low,
			lowContrast,
			high,
		),
		Figures: r.invariance("orientation", gratingOrientation, byOrientation, c),
	}, nil
}
