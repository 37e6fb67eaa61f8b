package tuning

import (
	"fmt"
	"image"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/normalization/tuning"
	"peel/models/signal/grating"
)

// stimulus shows the middle of the screen: a grating at the chosen contrast,
// and a second one at its own.
func (r rig) stimulus(first, second grating.Grating, other float64) *figure.Figure {
	const side = 65
	screen := tuning.Grey()
	tuning.Add(screen, first, gratingContrast.Of(r))
	tuning.Add(screen, second, other)
	const corner = tuning.Side/2 - side/2
	middle := screen.Crop(image.Rect(corner, corner, corner+side, corner+side))
	f := figure.Picture(r.prefix+"stimulus", "Stimulus", middle, 0, 1)
	field := figure.Ellipse(
		side/2.0, side/2.0, centre.Diameter/2, centre.Diameter/2, 0,
	).Styled(figure.Line, figure.Orange)
	field.Guide, field.Size = true, 0.7
	f.Series, f.Caption = []figure.Series{field}, "The ring marks the receptive field"
	return f
}

// familyOf returns a curve for each value. The chosen one is dashed, unless it is among them.
func familyOf(
	format string, values []float64, chosen float64, curve func(value float64) figure.Series,
) (family []figure.Series) {
	for i, value := range values {
		s := curve(value).Styled(figure.Line, figure.Ramp(i, len(values)))
		s.Name, s.Size = fmt.Sprintf(format, value), 1.3
		family = append(family, s)
	}
	if !slices.Contains(values, chosen) {
		s := curve(chosen).Styled(figure.Dashed, figure.Plain)
		s.Size = 0.7
		family = append(family, s)
	}
	return family
}

// plot plots curves against a parameter, which the pointer sets, and marks the response to the stimulus.
func (r rig) plot(
	id, title string, p lesson.NumberParam, response float64, series []figure.Series,
) *figure.Figure {
	top := 0.0
	for _, s := range series {
		top = max(top, slices.Max(s.Y))
	}
	x := figure.Axis{Label: p.Label, Unit: p.Unit, Min: p.Min, Max: p.Max, Log: p.Log}
	switch p.Unit {
	case gratingOrientation.Unit:
		x.Ticks = figure.TicksAt("%g", -90, -45, 0, 45, 90)
	case gratingFrequency.Unit:
		x.Ticks = figure.TicksAt("%g", 0.0625, 0.125, 0.25)
	}
	return &figure.Figure{
		ID:       id,
		Title:    title,
		Weight:   1.9,
		Pointers: p.PickX(),
		Caption:  "The dot is the stimulus shown",
		Hint:     "Drag to move it",
		X:        x,
		Y:        figure.Axis{Label: "Mean response R", Max: 1.08 * top},
		Series:   append(slices.Clip(series), figure.Marker(p.Of(r), response)),
	}
}

func byContrast(response tuning.Response, other float64) figure.Series {
	return figure.Curve("", figure.Logspace(gratingContrast.Min, gratingContrast.Max, 49), func(c float64) float64 {
		return response(c, other)
	})
}

func (r rig) byContrasts(c swept, contrasts ...float64) []figure.Series {
	return familyOf("%g", contrasts, gratingContrast.Of(r), func(contrast float64) figure.Series {
		return figure.Series{X: c.x, Y: c.at(contrast, 0)}
	})
}
