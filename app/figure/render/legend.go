package render

import (
	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// legendEntry is a key, with text after it and perhaps before it.
type legendEntry struct {
	before   typeset.Line
	after    typeset.Line
	keyWidth vg.Length
	key      key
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
