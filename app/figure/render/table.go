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
	widths, total := p.columnWidths(t)
	step := area.Size().Y / vg.Length(len(rows))
	stretch := area.Size().X / total
	ems := p.tableEms(t, area.Size())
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
			line := p.tableCell(rows, row, column, ems)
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

func (p painter) tableCell(rows [][]string, row, column int, ems vg.Length) typeset.Line {
	if row == 0 {
		return typeset.Set(rows[row][column], p.bold(ems))
	}
	return typeset.Set(rows[row][column], p.regular(ems))
}

// columnWidths returns what a table's columns need in full-sized type.
func (p painter) columnWidths(t *figure.Table) (widths []vg.Length, total vg.Length) {
	rows := append([][]string{t.Header}, t.Rows...)
	widths = make([]vg.Length, len(t.Header))
	for column := range widths {
		for row := range rows {
			widths[column] = max(widths[column], p.tableCell(rows, row, column, 1).Width()+p.Em)
		}
		total += widths[column]
	}
	return widths, total
}

// tableEms returns the size of type in which a table fits a space.
func (p painter) tableEms(t *figure.Table, space vg.Point) vg.Length {
	_, total := p.columnWidths(t)
	step := space.Y / vg.Length(len(t.Rows)+1)
	return min(1, space.X/total, step/(1.2*p.Em))
}
