package render

import (
	"image"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/models/signal/plane"
)

// legendEntry is a key, with text after it and perhaps before it.
type legendEntry struct {
	before, after typeset.Line
	keyWidth      vg.Length
	key           func(p painter, r vg.Rectangle)
}

// legend is rows of entries. It sits above the data, so it covers none.
type legend [][]legendEntry

const (
	legendEms    = 0.92
	legendRowEms = 1.35
	legendGapEms = 1.0
	keyPadEms    = 0.35
)

func (p painter) entryWidth(e legendEntry) vg.Length {
	return e.before.Width() + e.keyWidth + e.after.Width() + 2*keyPadEms*p.Em
}

func (p painter) legend(f *figure.Figure, width vg.Length) legend {
	var rows legend
	used := vg.Length(0)
	add := func(before, after string, keyEms vg.Length, key func(painter, vg.Rectangle)) {
		e := legendEntry{before: typeset.Set(before, p.regular(legendEms)), keyWidth: keyEms * p.Em, key: key}
		e.after = typeset.Set(after, p.regular(legendEms)).Shrunk(width - p.entryWidth(e))
		if len(rows) == 0 || used+p.entryWidth(e) > width {
			rows, used = append(rows, nil), 0
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], e)
		used += p.entryWidth(e) + legendGapEms*p.Em
	}
	for _, img := range f.Images {
		if img.Scale != "" {
			add(img.Scale+"  "+number(img.Lo), number(img.Hi), 3.5, func(p painter, r vg.Rectangle) {
				ramp := plane.FromFunc(256, 1, func(x, _ int) float64 { return float64(x) })
				p.pixels(r, func(dst *image.RGBA) {
					p.paintImage(dst, figure.Image{Plane: ramp, Hi: 255, Palette: img.Palette}, whole, whole)
				})
			})
		}
	}
	for i, ink := range inks(f.Series) {
		s := f.Series[i]
		if s.Name != "" {
			add("", s.Name, 1.5, func(p painter, r vg.Rectangle) { p.seriesKey(r, s, ink) })
		}
	}
	for _, span := range f.Spans {
		if span.Name != "" {
			add("", span.Name, 1.5, func(p painter, r vg.Rectangle) {
				if span.Lo == span.Hi {
					r.Min.Y = (r.Min.Y + r.Max.Y) / 2
					r.Max.Y = r.Min.Y + 1
				}
				p.fill(r, p.spanColour(span))
			})
		}
	}
	return rows
}

func (p painter) seriesKey(r vg.Rectangle, s figure.Series, ink figure.Ink) {
	middle := r.Min.Add(r.Max).Scale(0.5)
	switch s.Mark {
	case figure.Bars:
		p.fill(r, p.colour(ink))
	case figure.Dots, figure.Cloud:
		p.drawDots(r, []vg.Point{middle}, 1.6*p.Em*p.Line, p.colour(ink))
	default:
		if s.Mark != figure.Dashed {
			s.Mark = figure.Line
		}
		p.drawMarks(r, r.Min.Y, []vg.Point{{X: r.Min.X, Y: middle.Y}, {X: r.Max.X, Y: middle.Y}}, s, p.colour(ink))
	}
}

func (p painter) legendHeight(l legend) vg.Length { return vg.Length(len(l)) * legendRowEms * p.Em }

// drawLegend centres each row under top.
func (p painter) drawLegend(l legend, top vg.Point) {
	for i, row := range l {
		at := vg.Point{X: top.X + legendGapEms*p.Em/2, Y: top.Y - (vg.Length(i)+0.5)*legendRowEms*p.Em}
		for _, e := range row {
			at.X -= (p.entryWidth(e) + legendGapEms*p.Em) / 2
		}
		for _, e := range row {
			p.writeLevel(e.before, at, 0, p.Text)
			left := at.X + e.before.Width() + keyPadEms*p.Em
			e.key(p, rect(left, at.Y-0.35*p.Em, left+e.keyWidth, at.Y+0.35*p.Em))
			p.writeLevel(e.after, vg.Point{X: left + e.keyWidth + keyPadEms*p.Em, Y: at.Y}, 0, p.Text)
			at.X += p.entryWidth(e) + legendGapEms*p.Em
		}
	}
}
