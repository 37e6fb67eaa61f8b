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
	for i, ink := range inks(v.Figure.Series) {
		p.drawSeries(v, v.Figure.Series[i], p.colour(ink))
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

func (p painter) spanColour(span figure.Span) color.NRGBA {
	if span.Ink == figure.Auto {
		span.Ink = figure.Muted
	}
	if span.Lo == span.Hi {
		return p.colour(span.Ink)
	}
	return faded(p.colour(span.Ink), 0.16)
}

func (p painter) drawSpan(v Viewport, span figure.Span) {
	lo, loOK := v.place(span.Lo, v.y.Min)
	hi, hiOK := v.place(span.Hi, v.y.Max)
	if span.Horizontal {
		lo, loOK = v.place(v.x.Min, span.Lo)
		hi, hiOK = v.place(v.x.Max, span.Hi)
	}
	if !loOK || !hiOK {
		return
	}
	switch {
	case span.Lo != span.Hi:
		p.fill(clampRect(lo, hi, v.Data), p.spanColour(span))
	case contains(v.Data, lo):
		area := p.area(v.Data)
		style := draw.LineStyle{Color: p.spanColour(span), Width: p.Em * p.Line / 2}
		area.StrokeLine2(style, lo.X, lo.Y, hi.X, hi.Y)
	}
}
