package tuning

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/normalization/tuning"
	"peel/models/signal/grating"
)

var angleTicks = figure.TicksAt("%g", -90, -45, 0, 45, 90)

// result is what a page found.
type result struct {
	answer string
	// control says what the neuron does after training on white noise.
	control  string
	stimulus *figure.Figure
	// small goes under the stimulus, and shows the noise-trained neuron.
	small *figure.Figure
	plot  *figure.Figure
	cell  *experiment
}

// scene lays the neuron's plot beside the recorded cell. The user's data take the plot's place.
func (r rig) scene(found result) (lesson.Scene, error) {
	const plotShare, cellShare = 1.3, 1.75
	published, err := r.contest(found.cell, lesson.Yours{})
	if err != nil {
		return lesson.Scene{}, err
	}
	yours, err := r.Yours()
	if err != nil {
		return lesson.Scene{}, err
	}
	cell := published.Panel(r.Job, r.page+"_cell").Weighted(cellShare)
	side := figure.Column(found.stimulus, found.small.Weighted(1.15))
	scene := lesson.Scene{
		Answer:  strings.TrimSpace(found.answer + " " + found.control),
		Figures: figure.Row(side, found.plot.Weighted(plotShare), cell),
	}
	if yours.Series != nil {
		own, err := r.contest(found.cell, yours)
		if err != nil {
			return lesson.Scene{}, err
		}
		scene.Figures = figure.Row(found.stimulus.Weighted(0.6), own.Panel(r.Job, r.page).Weighted(cellShare), cell)
	}
	if !normalize.Of(r) {
		scene.Answer = found.answer
		scene.Equation = "R = L^{2}"
	}
	return scene, nil
}

// credit ends a sentence about the noise-trained neuron, which lacks an effect or has it too.
func credit(learned bool, effect string) string {
	if learned {
		return "so " + effect + " is learned."
	}
	return "so " + effect + " needs no photos."
}

// stimulus shows the middle of the screen: a grating at the chosen contrast,
// and a second one at its own.
func (r rig) stimulus(first, second grating.Grating, other float64) *figure.Figure {
	const side = 65
	const corner = tuning.Side/2 - side/2
	screen := tuning.Grey()
	tuning.Add(screen, first, gratingContrast.Of(r))
	tuning.Add(screen, second, other)
	id := "stimulus"
	if r.page != contrastCell.id {
		id = r.page + "-" + id
	}
	middle := screen.Crop(image.Rect(corner, corner, corner+side, corner+side))
	f := figure.Picture(id, "Stimulus and field", middle, 0, 1)
	field := figure.Ellipse(side/2.0, side/2.0, centre.Diameter/2, centre.Diameter/2, 0)
	field.Guide = true
	field.Size = 0.7
	f.Series = []figure.Series{field.Styled(figure.Line, figure.Orange)}
	return f
}

// familyOf returns a curve for each value. The chosen one is dashed, unless it is among them.
func familyOf(
	format string, values []float64, chosen float64, curveAt func(value float64) figure.Series,
) (family []figure.Series) {
	for i, value := range values {
		s := curveAt(value).Styled(figure.Line, figure.Ramp(i, len(values)))
		s.Name = fmt.Sprintf(format, value)
		s.Size = 1.3
		family = append(family, s)
	}
	if !slices.Contains(values, chosen) {
		s := curveAt(chosen).Styled(figure.Dashed, figure.Plain)
		s.Size = 0.7
		family = append(family, s)
	}
	return family
}

func responseAxis(label string, family []figure.Series) figure.Axis {
	top := 0.0
	for _, s := range family {
		top = max(top, slices.Max(s.Y))
	}
	return figure.Axis{Label: label, Max: 1.08 * top}
}

// plot plots curves against a parameter, which the pointer sets, and marks the response to the stimulus.
func (r rig) plot(title string, p lesson.NumberParam, response float64, family []figure.Series) *figure.Figure {
	x := figure.Axis{Label: p.Label, Unit: p.Unit, Min: p.Min, Max: p.Max, Log: p.Log}
	switch p.Unit {
	case gratingOrientation.Unit:
		x.Ticks = angleTicks
	case gratingFrequency.Unit:
		x.Ticks = figure.TicksAt("%g", 0.0625, 0.125, 0.25)
	}
	return &figure.Figure{
		ID:       r.page,
		Title:    title,
		Pointers: p.PickX(),
		Caption:  "Dot: the stimulus",
		Hint:     "Drag it",
		X:        x,
		Y:        responseAxis("Mean response R", family),
		Series:   append(slices.Clip(family), figure.Marker(p.Of(r), response)),
	}
}

// controlPlot is a small copy of a plot, with the noise-trained neuron's curves.
func controlPlot(plot *figure.Figure, family []figure.Series) *figure.Figure {
	small := &figure.Figure{
		ID:       plot.ID + "_noise",
		Title:    "Noise-trained",
		X:        plot.X,
		Y:        responseAxis("R", family),
		Pointers: plot.Pointers,
	}
	small.X.Unit = ""
	for _, s := range family {
		if s.Mark != figure.Dashed {
			s.Name = ""
			s.Size *= 0.7
			small.Series = append(small.Series, s)
		}
	}
	return small
}

func byContrast(response tuning.Response, other float64) figure.Series {
	contrasts := figure.Logspace(gratingContrast.Min, gratingContrast.Max, 49)
	return figure.Curve("", contrasts, func(c float64) float64 { return response(c, other) })
}

func (r rig) byContrasts(c swept, contrasts ...float64) []figure.Series {
	return familyOf("%g", contrasts, gratingContrast.Of(r), func(contrast float64) figure.Series {
		return figure.Series{X: c.x, Y: c.at(contrast, 0)}
	})
}
