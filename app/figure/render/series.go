package render

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// inks resolves each series' Auto ink to the next hue.
func inks(series []figure.Series) []figure.Ink {
	resolved, next := make([]figure.Ink, len(series)), 0
	for i, s := range series {
		resolved[i] = s.Ink
		if s.Ink == figure.Auto {
			resolved[i] = figure.Hue(next)
			next++
		}
	}
	return resolved
}

func (p painter) drawData(f Viewport) {
	for _, img := range f.Figure.Images {
		p.drawImage(f, img)
	}
	for _, span := range f.Figure.Spans {
		p.drawSpan(f, span)
	}
	for i, ink := range inks(f.Figure.Series) {
		p.drawSeries(f, f.Figure.Series[i], p.colour(ink))
	}
	for _, label := range f.Figure.Labels {
		at, ok := f.place(label.X, label.Y)
		if !ok || !contains(f.Data, at) {
			continue
		}
		line, align := typeset.Set(label.Text, p.regular(1)), vg.Length(0.5)
		if label.Left {
			align = 0
		}
		at.X = max(min(at.X, f.Cell.Max.X-(1-align)*line.Width()), f.Cell.Min.X+align*line.Width())
		at.Y += vg.Length(label.Lift) * p.Em
		p.writeLevel(line, at, align, p.colour(label.Ink))
	}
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

func (p painter) drawSpan(f Viewport, span figure.Span) {
	lo, loOK := f.place(span.Lo, f.y.Min)
	hi, hiOK := f.place(span.Hi, f.y.Max)
	if span.Horizontal {
		lo, loOK = f.place(f.x.Min, span.Lo)
		hi, hiOK = f.place(f.x.Max, span.Hi)
	}
	switch area := p.area(f.Data); {
	case !loOK || !hiOK:
	case span.Lo != span.Hi:
		p.fill(vg.Rectangle{Min: clampPoint(lo, f.Data), Max: clampPoint(hi, f.Data)}, p.spanColour(span))
	case contains(f.Data, lo):
		area.StrokeLine2(draw.LineStyle{Color: p.spanColour(span), Width: p.Em * p.Line / 2}, lo.X, lo.Y, hi.X, hi.Y)
	}
}

// runs splits a series into the stretches that its axes can show.
func (f Viewport) runs(s figure.Series) [][]vg.Point {
	var runs [][]vg.Point
	broken := true
	for i, x := range s.X {
		at, ok := f.place(x, s.Y[i])
		if ok && broken {
			runs = append(runs, nil)
		}
		broken = !ok
		if ok {
			runs[len(runs)-1] = append(runs[len(runs)-1], at)
		}
	}
	return runs
}

func (p painter) drawSeries(f Viewport, s figure.Series, ink color.NRGBA) {
	base := f.Data.Min.Y
	if zero, ok := f.place(f.x.Min, 0); ok {
		base = clampPoint(zero, f.Data).Y
	}
	for _, run := range f.runs(s) {
		if s.Mark == figure.Bars {
			p.drawBars(f, base, run, s, ink)
		} else {
			p.drawMarks(f.Data, base, run, s, ink)
		}
	}
}

// barPitch is the share of the X axis from one bar to the next. A lone bar takes one unit.
func barPitch(x scale, s figure.Series) float64 {
	n := len(s.X)
	if n > 1 && !x.Named {
		return math.Abs(x.fraction(s.X[n-1])-x.fraction(s.X[0])) / float64(n-1)
	}
	return min(math.Abs(x.fraction(s.X[0]+1)-x.fraction(s.X[0])), 0.25)
}

func (p painter) drawBars(f Viewport, base vg.Length, tops []vg.Point, s figure.Series, ink color.NRGBA) {
	area := f.Data
	half := vg.Length(0.42*s.Scale()*barPitch(f.x, s)) * area.Size().X
	for _, top := range tops {
		if top.X+half > area.Min.X && top.X-half < area.Max.X {
			p.fill(vg.Rectangle{
				Min: clampPoint(vg.Point{X: top.X - half, Y: base}, area),
				Max: clampPoint(vg.Point{X: top.X + half, Y: top.Y}, area),
			}, ink)
		}
	}
}

// drawMarks draws one run of points, clipped to area. Areas rise from base.
func (p painter) drawMarks(area vg.Rectangle, base vg.Length, run []vg.Point, s figure.Series, ink color.NRGBA) {
	c, size := p.area(area), vg.Length(s.Scale())
	line := draw.LineStyle{Color: ink, Width: p.Em * p.Line * size}
	first, last := run[0], run[len(run)-1]
	switch s.Mark {
	case figure.Dots:
		p.drawDots(area, run, 1.6*line.Width, ink)
		return
	case figure.Cloud:
		p.drawDots(area, run, 0.7*line.Width, faded(ink, 0.35))
		return
	case figure.Dashed:
		line.Dashes = []vg.Length{2.6 * line.Width, 2.6 * line.Width}
	case figure.Joined:
		p.drawDots(area, run, 1.6*line.Width, ink)
	case figure.Area:
		outline := append([]vg.Point{{X: last.X, Y: base}, {X: first.X, Y: base}}, run...)
		c.FillPolygon(faded(ink, 0.2), c.ClipPolygonXY(outline))
	case figure.Polygon:
		c.FillPolygon(faded(ink, 0.2), c.ClipPolygonXY(run))
		run = append(run, first)
	case figure.Arrow:
		from := run[max(len(run)-2, 0)]
		angle := math.Atan2(float64(last.Y-from.Y), float64(last.X-from.X))
		barb := func(turn float64) vg.Point {
			return last.Sub(vg.Point{
				X: vg.Length(math.Cos(angle + turn)),
				Y: vg.Length(math.Sin(angle + turn)),
			}.Scale(5 * line.Width))
		}
		c.StrokeLines(line, c.ClipLinesXY([]vg.Point{barb(0.45), last, barb(-0.45)})...)
	}
	c.StrokeLines(line, c.ClipLinesXY(run)...)
}

func (p painter) drawDots(area vg.Rectangle, points []vg.Point, radius vg.Length, ink color.NRGBA) {
	p.SetColor(ink)
	disc := make(vg.Path, 0, 3)
	for _, at := range points {
		if contains(area, at) {
			disc = disc[:0]
			disc.Move(vg.Point{X: at.X + radius, Y: at.Y})
			disc.Arc(at, radius, 0, 2*math.Pi)
			disc.Close()
			p.Fill(disc)
		}
	}
}
