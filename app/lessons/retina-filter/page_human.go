package retinafilter

import (
	"fmt"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/retina/ganglion"
)

func drawHuman(j *lesson.Job, s *design) (lesson.Scene, error) {
	plot := func(id, title string) *figure.Figure {
		f := &figure.Figure{
			ID:    id,
			Title: title,
			X:     frequencyAxis,
			Y:     figure.Axis{Label: "Contrast sensitivity", Log: true, Min: 2, Max: 3000},
		}
		f.X.Min = 0.3
		return f
	}
	pair := func(r ganglion.Filter, model, human string, modelInk, humanInk figure.Ink) []figure.Series {
		return []figure.Series{
			figure.Curve(model, frequencies, r.Sensitivity).Styled(figure.Line, modelInk),
			figure.Curve(human, frequencies, ganglion.Barten(r.Luminance)).Styled(figure.Dashed, humanInk),
		}
	}
	now, all := plot("sensitivity", "At "+light(s.Luminance)), plot(
		"light_levels", "Model (solid) and formula (dashed), by cd/m²",
	)
	now.Series = pair(s.Filter, "optimal filter", "Barten's formula", figure.Red, figure.Plain)
	family := familyOf(j)
	for i, r := range family {
		ink := figure.Ramp(i, len(family))
		all.Series = append(all.Series, pair(r, fmt.Sprint(r.Luminance), "", ink, ink)...)
	}
	miss, verdict := math.Pow(10, ganglion.BartenError(family...)), "Roughly"
	if miss > 1.6 {
		verdict = "Not with these settings"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: from 0.01 to 100 cd/m² it misses the human formula by a typical factor of *{%.2f} (%.2f at %s).",
			verdict, miss, math.Pow(10, ganglion.BartenError(s.Filter)), light(s.Luminance)),
		Figures: figure.Row(now, all),
	}, nil
}
