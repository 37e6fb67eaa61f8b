package render

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// tableRowEms is the height of a table's row where there is room.
const tableRowEms = 1.9

func tableHeight(t *figure.Table, em vg.Length) vg.Length {
	return tableRowEms * em * vg.Length(len(t.Drawn().Rows)+1)
}

// drawTable fills area with the table, in smaller type if it must, and returns
// the part under the header.
func (p painter) drawTable(t *figure.Table, area vg.Rectangle) vg.Rectangle {
	t = t.Drawn()
	rows := append([][]string{t.Header}, t.Rows...)
	set := func(row, column int, ems vg.Length) typeset.Line {
		if row == 0 {
			return typeset.Set(rows[row][column], p.bold(ems))
		}
		return typeset.Set(rows[row][column], p.regular(ems))
	}
	widths := make([]vg.Length, len(t.Header))
	var total vg.Length
	for column := range widths {
		for row := range rows {
			widths[column] = max(widths[column], set(row, column, 1).Width()+p.Em)
		}
		total += widths[column]
	}
	step := area.Size().Y / vg.Length(len(rows))
	stretch := area.Size().X / total
	ems := min(1, stretch, step/(1.2*p.Em))
	pad := ems * p.Em / 2
	for row := range rows {
		top := area.Max.Y - vg.Length(row)*step
		bottom := top - step
		if slices.Contains(t.Outlined, row-1) {
			p.fill(rect(area.Min.X, bottom, area.Max.X, top), faded(litColour, 0.22))
		}
		p.fill(rect(area.Min.X, bottom, area.Max.X, bottom+1), p.Grid)
		left := area.Min.X
		middle := top - step/2
		for column, width := range widths {
			right := left + width*stretch
			line := set(row, column, ems)
			if column == 0 {
				p.writeLevel(line, vg.Point{X: left + pad, Y: middle}, 0, p.Text)
			} else {
				p.writeLevel(line, vg.Point{X: right - pad, Y: middle}, 1, p.Text)
			}
			left = right
		}
	}
	area.Max.Y -= step
	return area
}
