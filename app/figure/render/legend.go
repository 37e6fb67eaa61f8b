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
	before   typeset.Line
	after    typeset.Line
	keyWidth vg.Length
	key      func(p painter, r vg.Rectangle)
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

// legend breaks a figure's entries into rows that fit width.
func (p painter) legend(f *figure.Figure, width vg.Length) legend {
	var rows legend
	var used vg.Length
	for _, e := range p.legendEntries(f) {
		rest := e.before.Width() + e.keyWidth + 2*keyPadEms*p.Em
		e.after = e.after.Shrunk(width - rest)
		if len(rows) == 0 || used+p.entryWidth(e) > width {
			rows = append(rows, nil)
			used = 0
		}
		last := len(rows) - 1
		rows[last] = append(rows[last], e)
		used += p.entryPitch(e)
	}
	return rows
}

func (p painter) legendEntries(f *figure.Figure) (entries []legendEntry) {
	for _, img := range f.Images {
		if img.Scale != "" {
			entries = append(entries, p.colourBar(img))
		}
	}
	for i, ink := range inks(f.Series) {
		s := f.Series[i]
		if s.Name != "" {
			key := func(p painter, r vg.Rectangle) { p.seriesKey(r, s, ink) }
			entries = append(entries, p.namedKey(s.Name, key))
		}
	}
	for _, span := range f.Spans {
		if span.Name != "" {
			key := func(p painter, r vg.Rectangle) { p.spanKey(r, span) }
			entries = append(entries, p.namedKey(span.Name, key))
		}
	}
	return entries
}

func (p painter) legendText(text string) typeset.Line { return typeset.Set(text, p.regular(legendEms)) }

func (p painter) namedKey(name string, key func(painter, vg.Rectangle)) legendEntry {
	return legendEntry{
		after:    p.legendText(name),
		keyWidth: 1.5 * p.Em,
		key:      key,
	}
}

func (p painter) colourBar(img figure.Image) legendEntry {
	key := func(p painter, r vg.Rectangle) {
		ramp := figure.Image{
			Plane:   plane.FromFunc(256, 1, func(x, _ int) float64 { return float64(x) }),
			Hi:      255,
			Palette: img.Palette,
		}
		p.pixels(r, func(dst *image.RGBA) { p.paintImage(dst, ramp, whole, whole) })
	}
	return legendEntry{
		before:   p.legendText(img.Scale + "  " + number(img.Lo)),
		after:    p.legendText(number(img.Hi)),
		keyWidth: 3.5 * p.Em,
		key:      key,
	}
}

func (p painter) seriesKey(r vg.Rectangle, s figure.Series, ink figure.Ink) {
	middle := centre(r)
	colour := p.colour(ink)
	switch s.Mark {
	case figure.Bars:
		p.fill(r, colour)
	case figure.Dots, figure.Cloud:
		p.drawDots(r, []vg.Point{middle}, dotRadius*p.Em*p.Line, colour)
	default:
		if s.Mark != figure.Dashed {
			s.Mark = figure.Line
		}
		level := []vg.Point{{X: r.Min.X, Y: middle.Y}, {X: r.Max.X, Y: middle.Y}}
		p.drawMarks(r, r.Min.Y, level, s, colour)
	}
}

func (p painter) spanKey(r vg.Rectangle, span figure.Span) {
	if span.Lo == span.Hi {
		r.Min.Y = centre(r).Y
		r.Max.Y = r.Min.Y + 1
	}
	p.fill(r, p.spanColour(span))
}

// entryPitch is the distance from the start of an entry to the start of the next.
func (p painter) entryPitch(e legendEntry) vg.Length { return p.entryWidth(e) + legendGapEms*p.Em }

func (p painter) legendHeight(l legend) vg.Length { return vg.Length(len(l)) * legendRowEms * p.Em }

// drawLegend centres each row under top.
func (p painter) drawLegend(l legend, top vg.Point) {
	for i, row := range l {
		at := vg.Point{
			X: top.X + legendGapEms*p.Em/2,
			Y: top.Y - (vg.Length(i)+0.5)*legendRowEms*p.Em,
		}
		for _, e := range row {
			at.X -= p.entryPitch(e) / 2
		}
		for _, e := range row {
			p.drawEntry(e, at)
			at.X += p.entryPitch(e)
		}
	}
}

// drawEntry starts from the middle of the entry's left edge.
func (p painter) drawEntry(e legendEntry, at vg.Point) {
	p.writeLevel(e.before, at, 0, p.Text)
	left := at.X + e.before.Width() + keyPadEms*p.Em
	right := left + e.keyWidth
	e.key(p, rect(left, at.Y-0.35*p.Em, right, at.Y+0.35*p.Em))
	at.X = right + keyPadEms*p.Em
	p.writeLevel(e.after, at, 0, p.Text)
}
