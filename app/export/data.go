package export

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"codeberg.org/sbinet/npyio"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/models/numeric/matrix"
)

// Array returns the encoder of a matrix as a two-dimensional NumPy file.
func Array(m matrix.Matrix) func(io.Writer) error {
	return func(w io.Writer) error { return npyio.Write(w, m.Dense()) }
}

// Table returns the encoder of rows as CSV. A cell that a spreadsheet would run
// as a formula gets a leading apostrophe, so that it stays text.
func Table(rows [][]string) func(io.Writer) error {
	return func(w io.Writer) error {
		safe := make([][]string, len(rows))
		for i, row := range rows {
			for _, cell := range row {
				safe[i] = append(safe[i], defused(cell))
			}
		}
		return csv.NewWriter(w).WriteAll(safe)
	}
}

func defused(cell string) string {
	_, notNumber := strconv.ParseFloat(cell, 64)
	startsFormula := strings.IndexAny(cell, "=+-@\t\r") == 0
	if notNumber != nil && startsFormula {
		return "'" + cell
	}
	return cell
}

// Cell formats a number for a table of data. One that is not finite is left empty.
func Cell(v float64) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return ""
	}
	return strconv.FormatFloat(v, 'g', 8, 64)
}

func dataSeries(f *figure.Figure) (data []figure.Series) {
	for _, s := range f.Series {
		if !s.Guide && len(s.X) > 0 {
			data = append(data, s)
		}
	}
	return data
}

// FigureRows returns a figure's table, or its curves as series, x and y. It is
// nil if the figure has neither.
func FigureRows(f *figure.Figure) [][]string {
	if f.Table != nil {
		return tableRows(f.Table)
	}
	series := dataSeries(f)
	if series == nil {
		return nil
	}
	header := []string{"series", cmp.Or(f.X.Title(), "x"), cmp.Or(f.Y.Title(), "y")}
	rows := [][]string{withoutMarkup(header)}
	for i, s := range series {
		name := cmp.Or(typeset.Plain(s.Name), fmt.Sprint("series ", i+1))
		for k, x := range s.X {
			rows = append(rows, []string{name, Cell(x), Cell(s.Y[k])})
		}
	}
	return rows
}

func tableRows(t *figure.Table) [][]string {
	rows := [][]string{withoutMarkup(t.Header)}
	for _, row := range t.Rows {
		rows = append(rows, withoutMarkup(row))
	}
	return rows
}

func withoutMarkup(cells []string) []string {
	plain := make([]string, len(cells))
	for i, cell := range cells {
		plain[i] = typeset.Plain(cell)
	}
	return plain
}

// FigureArray returns a figure's tiles, its image, or its curves as rows of
// series number, x and y.
func FigureArray(f *figure.Figure) (m matrix.Matrix, ok bool) {
	switch {
	case f.Tiles != nil:
		return f.Tiles.Patches, f.Tiles.Patches.Rows > 0
	case len(f.Images) > 0:
		return f.Images[0].Plane.Matrix(), true
	}
	var data []float32
	for i, s := range dataSeries(f) {
		for k, x := range s.X {
			data = append(data, float32(i), float32(x), float32(s.Y[k]))
		}
	}
	return matrix.View(len(data)/3, 3, data), data != nil
}
