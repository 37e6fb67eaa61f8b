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
		if t.Ink == figure.Sky && v.Figure.Images != nil && !t.Pinned { // A picture has its whites in any theme.
			t.colour = Light.colour(figure.Sky)
		}
		p.drawSeries(v, t)
		p.drawThumbnails(v, t)
	}
	p.drawLabels(v)
}

// placedLabel is a label's text, and the rectangle that it takes.
type placedLabel struct {
	line typeset.Line
	box  vg.Rectangle
	ink  figure.Ink
}

// drawLabels shrinks the labels together until none runs into another.
func (p painter) drawLabels(v Viewport) {
	var labels []placedLabel
	for _, ems := range []vg.Length{1, 0.9, 0.8, 0.7, 0.6} {
		labels = p.placeLabels(v, ems)
		if !collide(labels) {
			break
		}
	}
	if collide(labels) { // Small type does not help labels that share a place.
		labels = p.placeLabels(v, 0.8)
	}
	for _, label := range labels {
		p.writeLevel(label.line, centre(label.box), 0.5, p.colour(label.ink))
	}
}

func (p painter) placeLabels(v Viewport, ems vg.Length) (placed []placedLabel) {
	for _, label := range v.Figure.Labels {
		at, ok := v.place(label.X, label.Y)
		if !ok || !contains(v.Data, at) {
			continue
		}
		line := typeset.Set(label.Text, p.regular(ems))
		half := vg.Point{X: line.Width() / 2, Y: 0.4 * line.Size()}
		if label.Left {
			at.X += half.X
		}
		at.X = max(min(at.X, v.Cell.Max.X-half.X), v.Cell.Min.X+half.X)
		at.Y += vg.Length(label.Lift) * p.Em
		half.X += line.Size() / 6
		placed = append(placed, placedLabel{line: line, box: grown(spanned(at, at), half), ink: label.Ink})
	}
	return placed
}

func collide(labels []placedLabel) bool {
	for i, a := range labels {
		for _, b := range labels[:i] {
			shared := clampRect(a.box.Min, a.box.Max, b.box).Size()
			if shared.X > 0 && shared.Y > 0 {
				return true
			}
		}
	}
	return false
}

func (p painter) spanInk(span figure.Span) color.NRGBA {
	if span.Ink == figure.Auto {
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
	_, hiTo, hiOK := v.rule(span.Hi, span.Horizontal)
	if !loOK || !hiOK {
		return
	}
	c := p.area(v.Data)
	ink := p.spanInk(span)
	switch {
	case span.Lo != span.Hi:
		p.fill(clampRect(loFrom, hiTo, v.Data), p.spanColour(span))
	case !contains(v.Data, loFrom):
	default:
		style := draw.LineStyle{Color: ink, Width: p.Em * p.Line / 2}
		c.StrokeLines(style, []vg.Point{loFrom, loTo})
	}
}
