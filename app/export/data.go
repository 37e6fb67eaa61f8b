package export

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/sbinet/npyio"

	"peel/app/figure"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/models/numeric/matrix"
)

// Array returns the encoder of a matrix as a two-dimensional NumPy file.
func Array(m matrix.Matrix) func(io.Writer) error { return ArrayFrom(input.Result, m) }

// ArrayFrom is Array with another mark of origin.
func ArrayFrom(origin input.Origin, m matrix.Matrix) func(io.Writer) error {
	return origin.Marking(func(w io.Writer) error { return npyio.Write(w, m.Dense()) })
}

// Table returns the encoder of rows as CSV in UTF-8. A cell that a spreadsheet would run
// as a formula gets a leading apostrophe, so that it stays text.
func Table(rows [][]string) func(io.Writer) error {
	return func(w io.Writer) error {
		safe := make([][]string, len(rows))
		for i, row := range rows {
			for _, cell := range row {
				safe[i] = append(safe[i], defused(strings.ToValidUTF8(cell, "\ufffd")))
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

// FigureRows returns a figure's table, or its curves as series, x and y, with
// columns low, high and source if any curve has them. It is nil if the figure
// has neither.
func FigureRows(f *figure.Figure) [][]string {
	if f.Table != nil {
		return tableRows(f.Table, typeset.Plain(f.Pinned))
	}
	series := dataSeries(f)
	if series == nil {
		return nil
	}
	for i, s := range series {
		if s.Source == "" && (s.Pinned || f.IsTwin()) {
			series[i].Source = f.Pinned
		}
	}
	hasIntervals := slices.ContainsFunc(series, func(s figure.Series) bool { return s.Low != nil })
	hasSources := slices.ContainsFunc(series, func(s figure.Series) bool { return s.Source != "" })
	row := func(name, x, y, low, high, source string) []string {
		cells := []string{name, x, y}
		if hasIntervals {
			cells = append(cells, low, high)
		}
		if hasSources {
			cells = append(cells, source)
		}
		return cells
	}
	header := row("series", cmp.Or(f.X.Title(), "x"), cmp.Or(f.Y.Title(), "y"), "low", "high", "source")
	rows := [][]string{withoutMarkup(header)}
	for i, s := range series {
		name := typeset.Plain(cmp.Or(s.Name, s.Beside, fmt.Sprint("series ", i+1)))
		source := typeset.Plain(s.Source)
		for k := range s.X {
			p := s.Point(k)
			rows = append(rows, row(name, Cell(p.X), Cell(p.Y), Cell(p.Low), Cell(p.High), source))
		}
	}
	return rows
}

// tableRows adds a column for the source, unless that is "".
func tableRows(t *figure.Table, source string) [][]string {
	rows := [][]string{withoutMarkup(t.Header)}
	for _, row := range t.Rows {
		rows = append(rows, withoutMarkup(row))
	}
	if source != "" {
		for i := range rows[1:] {
			rows[i+1] = append(rows[i+1], source)
		}
		rows[0] = append(rows[0], "source")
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
// series number, x and y. A colour image is its red rows, then its green, then its blue.
func FigureArray(f *figure.Figure) (m matrix.Matrix, ok bool) {
	switch {
	case f.Tiles != nil:
		return f.Tiles.Patches, f.Tiles.Patches.Rows > 0
	case len(f.Images) > 0:
		var pixels []float32
		for _, channel := range f.Images[0].Planes() {
			pixels = append(pixels, channel.Pix...)
		}
		width := f.Images[0].Plane.W
		return matrix.View(len(pixels)/width, width, pixels), true
	}
	var data []float32
	for i, s := range dataSeries(f) {
		for k, x := range s.X {
			data = append(data, float32(i), float32(x), float32(s.Point(k).Y))
		}
	}
	return matrix.View(len(data)/3, 3, data), data != nil
}
