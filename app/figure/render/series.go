package render

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
)

// dotRadius is in line widths.
const dotRadius = 1.6

// runs splits a series into the stretches that its axes can show.
func (v Viewport) runs(s figure.Series) [][]vg.Point {
	var runs [][]vg.Point
	var run []vg.Point
	for i, x := range s.X {
		at, ok := v.place(x, s.Point(i).Y)
		if ok {
			run = append(run, at)
		}
		ends := !ok || i == len(s.X)-1
		if ends && run != nil {
			runs = append(runs, run)
			run = nil
		}
	}
	return runs
}

func (p painter) drawSeries(v Viewport, t trace) {
	base := v.Data.Min.Y
	if zero, ok := v.place(v.x.Min, 0); ok {
		base = clampPoint(zero, v.Data).Y
	}
	runs := v.runs(t.Series)
	if t.Mark == figure.Bars {
		p.drawBars(v, base, slices.Concat(runs...), t)
		p.drawErrorBars(v, t)
		return
	}
	if t.Mark == figure.Band {
		p.drawBand(v, t)
	} else {
		p.drawErrorBars(v, t)
	}
	for _, run := range runs {
		p.drawMarks(v.Data, base, run, t)
	}
}

// barPitch is the share of the X axis from one bar to the next. A lone bar takes one unit.
func barPitch(x scale, s figure.Series) float64 {
	n := len(s.X)
	first := x.fraction(s.X[0])
	if n > 1 && !x.Named {
		return math.Abs(x.fraction(s.X[n-1])-first) / float64(n-1)
	}
	unit := math.Abs(x.fraction(s.X[0]+1) - first)
	return min(unit, 0.25)
}

func (p painter) drawBars(v Viewport, base vg.Length, tops []vg.Point, t trace) {
	if len(tops) == 0 {
		return
	}
	half := vg.Length(0.42*t.Scale()*barPitch(v.x, t.Series)) * v.Data.Size().X
	for _, top := range tops {
		bottomLeft := vg.Point{X: top.X - half, Y: base}
		topRight := vg.Point{X: top.X + half, Y: top.Y}
		if topRight.X > v.Data.Min.X && bottomLeft.X < v.Data.Max.X {
			p.drawBar(clampRect(bottomLeft, topRight, v.Data), t)
		}
	}
}

func (p painter) drawBar(r vg.Rectangle, t trace) {
	if t.Source == "" {
		p.fill(r, t.colour)
	} else {
		p.outline(r, t.colour, 0.8*p.Em*p.Line)
	}
}

// drawMarks draws one run of points, clipped to area. Areas rise from base.
func (p painter) drawMarks(area vg.Rectangle, base vg.Length, run []vg.Point, t trace) {
	c := p.area(area)
	ink := t.colour
	line := draw.LineStyle{Color: ink, Width: p.Em * p.Line * vg.Length(t.Scale())}
	if t.Source != "" {
		line.Dashes = p.dotted(ink).Dashes
	}
	first, last := run[0], run[len(run)-1]
	switch t.Mark {
	case figure.Recorded, figure.Yours:
		p.drawSymbols(area, run, t.symbol, t.Scale(), ink)
		return
	case figure.Dots:
		p.drawDots(area, run, dotRadius*line.Width, ink)
		return
	case figure.Cloud:
		p.drawDots(area, run, 0.7*line.Width, faded(ink, 0.35))
		return
	case figure.Dashed:
		line.Dashes = []vg.Length{2.6 * line.Width, 2.6 * line.Width}
	case figure.Joined:
		p.drawDots(area, run, dotRadius*line.Width, ink)
	case figure.Area:
		floor := []vg.Point{{X: last.X, Y: base}, {X: first.X, Y: base}}
		outline := append(floor, run...)
		c.FillPolygon(faded(ink, 0.2), c.ClipPolygonXY(outline))
	case figure.Polygon:
		c.FillPolygon(faded(ink, 0.2), c.ClipPolygonXY(run))
		run = append(run, first)
	case figure.Arrow:
		head := arrowHead(run, 5*line.Width)
		c.StrokeLines(line, c.ClipLinesXY(head)...)
	}
	c.StrokeLines(line, c.ClipLinesXY(run)...)
}

// arrowHead returns two barbs that meet at the end of run.
func arrowHead(run []vg.Point, length vg.Length) []vg.Point {
	tip := run[len(run)-1]
	shaft := tip.Sub(run[max(len(run)-2, 0)])
	angle := math.Atan2(float64(shaft.Y), float64(shaft.X))
	barb := func(turn float64) vg.Point {
		direction := vg.Point{
			X: vg.Length(math.Cos(angle + turn)),
			Y: vg.Length(math.Sin(angle + turn)),
		}
		return tip.Sub(direction.Scale(length))
	}
	return []vg.Point{barb(0.45), tip, barb(-0.45)}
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
