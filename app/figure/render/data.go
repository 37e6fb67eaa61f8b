package render

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// drawData draws all that lies inside a figure's axes.
func (p painter) drawData(v Viewport) {
	for _, img := range v.Figure.Images {
		p.drawImage(v, img)
	}
	for _, span := range v.Figure.Spans {
		p.drawSpan(v, span)
	}
	for _, t := range p.traces(v.Figure.Series) {
		p.drawSeries(v, t)
	}
	for _, label := range v.Figure.Labels {
		p.drawLabel(v, label)
	}
}

func (p painter) drawLabel(v Viewport, label figure.Label) {
	at, ok := v.place(label.X, label.Y)
	if !ok || !contains(v.Data, at) {
		return
	}
	line := typeset.Set(label.Text, p.regular(1))
	align := vg.Length(0.5)
	if label.Left {
		align = 0
	}
	at.X = min(at.X, v.Cell.Max.X-(1-align)*line.Width())
	at.X = max(at.X, v.Cell.Min.X+align*line.Width())
	at.Y += vg.Length(label.Lift) * p.Em
	p.writeLevel(line, at, align, p.colour(label.Ink))
}

func (p painter) spanInk(span figure.Span) color.NRGBA {
	if span.Ink == figure.Auto && span.Source == "" {
		return p.Muted
	}
	return p.colour(span.Ink)
}

func (p painter) spanColour(span figure.Span) color.NRGBA {
	if span.Lo == span.Hi {
		return p.spanInk(span)
	}
	return faded(p.spanInk(span), 0.16)
}

// rule returns the ends of a line across the plot, at a value of X or, if horizontal, of Y.
func (v Viewport) rule(value float64, horizontal bool) (from, to vg.Point, ok bool) {
	if horizontal {
		from, ok = v.place(v.x.Min, value)
		to, _ = v.place(v.x.Max, value)
	} else {
		from, ok = v.place(value, v.y.Min)
		to, _ = v.place(value, v.y.Max)
	}
	return from, to, ok
}

func (p painter) drawSpan(v Viewport, span figure.Span) {
	loFrom, loTo, loOK := v.rule(span.Lo, span.Horizontal)
	hiFrom, hiTo, hiOK := v.rule(span.Hi, span.Horizontal)
	if !loOK || !hiOK {
		return
	}
	c := p.area(v.Data)
	ink := p.spanInk(span)
	measured := span.Source != ""
	switch {
	case span.Lo != span.Hi:
		p.fill(clampRect(loFrom, hiTo, v.Data), p.spanColour(span))
		if measured {
			edges := c.ClipLinesXY([]vg.Point{loFrom, loTo}, []vg.Point{hiFrom, hiTo})
			c.StrokeLines(p.dotted(ink), edges...)
		}
	case !contains(v.Data, loFrom):
	case measured:
		p.drawRecordedRule(v.Data, loFrom, loTo, loTo, ink)
	default:
		style := draw.LineStyle{Color: ink, Width: p.Em * p.Line / 2}
		c.StrokeLines(style, []vg.Point{loFrom, loTo})
	}
}

// drawRecordedRule draws a dotted line that carries the sign of measured data.
func (p painter) drawRecordedRule(area vg.Rectangle, from, to, sign vg.Point, ink color.NRGBA) {
	c := p.area(area)
	c.StrokeLines(p.dotted(ink), []vg.Point{from, to})
	p.drawSymbols(area, []vg.Point{sign}, recordedSymbols[0], 1, ink)
}
