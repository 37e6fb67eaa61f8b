package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
)

const bandOpacity = 0.18

// interval returns where a point's Low and High are drawn. An interval that
// reaches zero runs off the bottom of a log axis.
func (v Viewport) interval(point figure.Point) (low, high vg.Point, ok bool) {
	if v.y.Log && point.Low <= 0 {
		point.Low = min(v.y.Min, v.y.Max) / math.E
	}
	low, lowOK := v.place(point.X, point.Low)
	high, highOK := v.place(point.X, point.High)
	return low, high, lowOK && highOK
}

func (p painter) drawErrorBars(v Viewport, t trace) {
	c := p.area(v.Data)
	style := draw.LineStyle{Color: t.colour, Width: 0.55 * p.Em * p.Line}
	if t.Mark == figure.Bars {
		style.Color = p.Text
	}
	serif := vg.Point{X: 0.22 * p.Em}
	for i := range min(len(t.Low), len(t.X)) {
		low, high, ok := v.interval(t.Point(i))
		if !ok {
			continue
		}
		lines := c.ClipLinesXY(
			[]vg.Point{low, high},
			[]vg.Point{low.Sub(serif), low.Add(serif)},
			[]vg.Point{high.Sub(serif), high.Add(serif)},
		)
		c.StrokeLines(style, lines...)
	}
}

// drawBand shades each stretch of a band that the axes can show.
func (p painter) drawBand(v Viewport, t trace) {
	var lower, upper []vg.Point
	for i := range t.X {
		low, high, ok := v.interval(t.Point(i))
		if ok {
			lower = append(lower, low)
			upper = append(upper, high)
		}
		ends := !ok || i == len(t.X)-1
		if ends && lower != nil {
			p.shadeBetween(v.Data, lower, upper, t)
			lower, upper = nil, nil
		}
	}
}

func (p painter) shadeBetween(area vg.Rectangle, lower, upper []vg.Point, t trace) {
	c := p.area(area)
	outline := slices.Concat(lower, upper)
	slices.Reverse(outline[len(lower):])
	c.FillPolygon(faded(t.colour, bandOpacity), c.ClipPolygonXY(outline))
	if t.Source != "" {
		c.StrokeLines(p.dotted(t.colour), c.ClipLinesXY(lower, upper)...)
	}
}
