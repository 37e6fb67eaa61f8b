package tuning

import (
	"fmt"
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/variance"
	"peel/app/lessons/internal/wording"
	"peel/models/normalization/tuning"
	"peel/models/signal/grating"
)

// stimulus shows the middle of the screen: a grating at the chosen contrast,
// and a second one at its own.
func (r tuningRig) stimulus(first, second grating.Grating, other float64) *figure.Figure {
	const side = 65
	screen := tuning.Grey()
	tuning.Add(screen, first, tuningContrast.Of(r))
	tuning.Add(screen, second, other)
	const corner = tuning.Side/2 - side/2
	f := figure.Picture("stimulus", "Stimulus", screen.Crop(image.Rect(corner, corner, corner+side, corner+side)), 0, 1)
	field := figure.Ellipse(
		side/2.0, side/2.0, centre.Diameter/2, centre.Diameter/2, 0,
	).Styled(figure.Line, figure.Orange)
	field.Guide, field.Size = true, 0.7
	f.Series, f.Caption = []figure.Series{field}, "The ring marks the receptive field"
	return f
}

// tuningFamily returns a curve for each value. The chosen one is dashed, unless it is among them.
func tuningFamily(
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
func (r tuningRig) plot(
	id, title string, p lesson.NumberParam, response float64, series []figure.Series,
) *figure.Figure {
	top := 0.0
	for _, s := range series {
		top = max(top, slices.Max(s.Y))
	}
	x := figure.Axis{Label: p.Label, Unit: p.Unit, Min: p.Min, Max: p.Max, Log: p.Log}
	switch p.Unit {
	case tuningOrientation.Unit:
		x.Ticks = figure.TicksAt("%g", -90, -45, 0, 45, 90)
	case tuningFrequency.Unit:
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
	return figure.Curve("", figure.Logspace(tuningContrast.Min, tuningContrast.Max, 49), func(c float64) float64 {
		return response(c, other)
	})
}

func (r tuningRig) byContrasts(c tuningCurve, contrasts ...float64) []figure.Series {
	return tuningFamily("%g", contrasts, tuningContrast.Of(r), func(contrast float64) figure.Series {
		return figure.Series{X: c.x, Y: c.at(contrast, 0)}
	})
}

func drawContrast(r tuningRig) (lesson.Scene, error) {
	angles := []float64{0, 20, 30, tuningOrientation.Of(r)}
	var gratings []grating.Grating
	for _, degrees := range angles {
		gratings = append(gratings, byOrientation.set(tuningField, degrees))
	}
	responses := r.alone(gratings...)
	family := tuningFamily("%g°", angles[:3], angles[3], func(degrees float64) figure.Series {
		return byContrast(responses[slices.Index(angles, degrees)], 0)
	})
	best, half := responses[0], halfSaturation(responses[0])
	answer := fmt.Sprintf("No: it is half-way up at contrast *{%.2f} and then levels off. A grating turned 30° reaches *{%.0f%%} of that level.",
		half, 100*responses[2](1, 0)/best(1, 0))
	growth := best(1, 0) / best(0.5, 0)
	if growth > 1.5 {
		answer = fmt.Sprintf(
			"Yes: doubling the contrast from 0.5 to 1 still multiplies the response by *{%.1f}.", growth,
		)
	} else if half < tuningContrast.Min {
		answer = fmt.Sprintf(
			"No: σ is so small that contrast %g already gives *{%s} of the full response. Raise the input noise.",
			tuningContrast.Min,
			wording.Percent(best(tuningContrast.Min, 0)/best(1, 0)),
		)
	}
	return lesson.Scene{
		Answer: answer,
		Figures: figure.Row(
			r.stimulus(gratings[3], tuningField, 0),
			r.plot(
				"contrast",
				"Contrast response at three orientations",
				tuningContrast,
				responses[3](tuningContrast.Of(r), 0),
				family,
			)),
	}, nil
}

// suppresses says whether a second grating, which leaves this much of the response, suppresses it.
func suppresses(kept float64) string {
	if kept < 0.9 {
		return "Yes"
	}
	return "Hardly"
}

func drawMask(r tuningRig) (lesson.Scene, error) {
	response, mask := r.with(centre, cross)[0], tuningMask.Of(r)
	family := tuningFamily("%g", []float64{0, 0.12, 0.25, 0.5}, mask, func(mask float64) figure.Series {
		return byContrast(response, mask)
	})
	kept := r.kept(response, mask)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with a horizontal mask of contrast %.2f, the response to the vertical grating is *{%.0f%%} of what it is alone.",
			suppresses(kept),
			mask,
			100*kept,
		),
		Figures: figure.Row(
			r.stimulus(centre, cross, mask),
			r.plot(
				"mask",
				"Contrast response at four mask contrasts",
				tuningContrast,
				response(tuningContrast.Of(r), mask),
				family,
			)),
	}, nil
}

// invariance shows a full-field sweep at several contrasts, as it is and scaled to its peak.
func (r tuningRig) invariance(id string, p lesson.NumberParam, by sweep, c tuningCurve) figure.Layout {
	shown, family := by.set(tuningField, p.Of(r)), r.byContrasts(c, tuningLow, 0.12, tuningHigh)
	plot := r.plot(id, p.Label+" tuning at three contrasts", p, r.alone(shown)[0](tuningContrast.Of(r), 0), family)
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

func drawOrientation(r tuningRig) (lesson.Scene, error) {
	c, err := r.sweep(tuningField, byOrientation)
	if err != nil {
		return lesson.Scene{}, err
	}
	low, high := c.halfWidth(tuningLow), c.halfWidth(tuningHigh)
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the half-width at half height is *{%.1f°} at contrast %g and *{%.1f°} at full contrast.",
			change(low, high),
			low,
			tuningLow,
			high,
		),
		Figures: r.invariance("orientation", tuningOrientation, byOrientation, c),
	}, nil
}

func drawFrequency(r tuningRig) (lesson.Scene, error) {
	c, err := r.sweep(tuningField, byFrequency)
	if err != nil {
		return lesson.Scene{}, err
	}
	low, high := c.octaves(tuningLow), c.octaves(tuningHigh)
	answer := fmt.Sprintf(
		"%s: it is *{%.2f octaves} wide at contrast %g and *{%.2f} at full contrast.",
		change(low, high),
		low,
		tuningLow,
		high,
	)
	if high > 1.15*low && !variance.ThreeScales.Of(r) {
		answer += " The pool has no finer filters: switch on Three scales."
	}
	return lesson.Scene{Answer: answer, Figures: r.invariance("frequency", tuningFrequency, byFrequency, c)}, nil
}

func drawSurround(r tuningRig) (lesson.Scene, error) {
	degrees, contrast := surroundOrientation.Of(r), tuningSurround.Of(r)
	responses := r.with(centre, r.surround(0), r.surround(90), r.surround(degrees))
	curve := func(name string, response tuning.Response, other float64, mark figure.Mark, ink figure.Ink, size float64) figure.Series {
		s := byContrast(response, other).Styled(mark, ink)
		s.Name, s.Size = name, size
		return s
	}
	family := []figure.Series{
		curve("no surround", responses[0], 0, figure.Line, figure.Sky, 2.6),
		curve("orthogonal", responses[1], contrast, figure.Line, figure.Blue, 1),
		curve("parallel", responses[0], contrast, figure.Line, figure.Red, 1.3),
	}
	if math.Mod(degrees, 90) != 0 {
		family = append(family, curve("", responses[2], contrast, figure.Dashed, figure.Plain, 0.7))
	}
	parallel, orthogonal := r.kept(responses[0], contrast), r.kept(responses[1], contrast)
	verdict := suppresses(min(parallel, orthogonal))
	if min(parallel, orthogonal) > 0.9 && max(parallel, orthogonal) > 1.1 {
		verdict = "Here they reach the field's fringe and add to it"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: with a parallel surround the response is *{%.0f%%} of that to the centre alone, and with an orthogonal one *{%.0f%%}.",
			verdict,
			100*parallel,
			100*orthogonal,
		),
		Figures: figure.Row(
			r.stimulus(centre, r.surround(degrees), contrast),
			r.plot(
				"surround",
				"Contrast response of the centre",
				tuningContrast,
				responses[2](tuningContrast.Of(r), contrast),
				family,
			)),
	}, nil
}

func drawSurroundFrequency(r tuningRig) (lesson.Scene, error) {
	c, err := r.sweep(r.surround(0), byFrequency)
	if err != nil {
		return lesson.Scene{}, err
	}
	shown, contrast := byFrequency.set(r.surround(0), surroundFrequency.Of(r)), tuningSurround.Of(r)
	kept := make([]float64, len(c.x))
	for i, response := range c.responses {
		kept[i] = r.kept(response, contrast)
	}
	plot := r.plot("surround_frequency", "Suppression by a parallel surround", surroundFrequency,
		r.kept(r.with(centre, shown)[0], contrast), []figure.Series{
			{Name: "with the surround", X: c.x, Y: kept, Ink: figure.Red, Size: 1.3},
		})
	plot.Y = figure.Axis{Label: "Response", Unit: "× centre alone", Max: max(plot.Y.Max, 1.15)}
	plot.Spans = []figure.Span{{Name: "centre alone", Lo: 1, Hi: 1, Horizontal: true, Ink: figure.Plain}}
	least := floats.MinIdx(kept)
	answer := fmt.Sprintf(
		"*{%.3f cycles/pixel}, which leaves *{%.0f%%} of the response. The neuron itself prefers %g.",
		c.x[least],
		100*kept[least],
		tuningField.Frequency,
	)
	if kept[least] > 0.9 {
		answer = fmt.Sprintf(
			"None does much: every frequency leaves at least *{%.0f%%} of the response.", 100*kept[least],
		)
	} else if least == 0 {
		answer = fmt.Sprintf(
			"The coarsest tried, which leaves *{%s} of the response. That is no tuned trough: the surround's inner edge adds frequencies of its own.",
			wording.Percent(kept[least]),
		)
	}
	return lesson.Scene{Answer: answer, Figures: figure.Row(r.stimulus(centre, shown, contrast), plot)}, nil
}

func drawDiameter(r tuningRig) (lesson.Scene, error) {
	c, err := r.sweep(tuningField, byDiameter)
	if err != nil {
		return lesson.Scene{}, err
	}
	disc, contrasts := byDiameter.set(tuningField, tuningDiameter.Of(r)), []float64{0.03, 0.06, 0.12, 0.25, tuningHigh}
	family, peaks := r.byContrasts(c, contrasts...), figure.Series{Name: "peaks", Mark: figure.Dots, Ink: figure.Red}
	for _, s := range family[:len(contrasts)] {
		peaks.X, peaks.Y = append(peaks.X, s.X[floats.MaxIdx(s.Y)]), append(peaks.Y, slices.Max(s.Y))
	}
	low, _ := c.peak(tuningLow)
	high, drop := c.peak(tuningHigh)
	verdict := "Yes"
	if low == high {
		verdict = "No"
	}
	return lesson.Scene{
		Answer: fmt.Sprintf(
			"%s: the best diameter is *{%.0f pixels} at contrast %g and *{%.0f} at full contrast. There, the largest disc loses %.0f%% of the peak response.",
			verdict,
			low,
			tuningLow,
			high,
			100*drop,
		),
		Figures: figure.Row(
			r.stimulus(disc, disc, 0),
			r.plot(
				"diameter",
				"Size tuning at five contrasts",
				tuningDiameter,
				r.alone(disc)[0](tuningContrast.Of(r), 0),
				append(family, peaks),
			)),
	}, nil
}
