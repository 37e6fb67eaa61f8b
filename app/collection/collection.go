// Package collection compares photos by a few numbers each: the ones that
// `peel run --each` gives.
package collection

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/lesson"
)

// Column is one value of one lesson, at its defaults.
type Column struct {
	Title  string
	Lesson *lesson.Lesson
	Value  string
	Log    bool
}

// Row is a photo's numbers. One that could not be measured is NaN, and Err says why.
type Row struct {
	Input  lesson.Input
	Values []float64
	Err    error
}

// Measure returns a photo's row.
func Measure(ctx context.Context, columns []Column, in lesson.Input) Row {
	const oneDecoding = 32 << 20
	row, cache := Row{Input: in, Values: make([]float64, len(columns))}, lesson.NewCache(oneDecoding)
	for i, column := range columns {
		_, result, err := lesson.Request{
			Lesson: column.Lesson,
			Inputs: []lesson.Input{in},
			Seed:   lesson.DefaultSeed,
		}.Measure(ctx, cache)
		row.Values[i] = result.Values[column.Value]
		if err != nil {
			row.Values[i], row.Err = math.NaN(), err
		}
	}
	return row
}

// ByName is the column of the photos' names, for Sort.
const ByName = -1

// Sort orders rows by a column.
func Sort(rows []Row, column int, descending bool) {
	slices.SortStableFunc(rows, func(a, b Row) int {
		if descending {
			a, b = b, a
		}
		if column == ByName {
			return strings.Compare(strings.ToLower(a.Input.Name()), strings.ToLower(b.Input.Name()))
		}
		return cmp.Compare(a.Values[column], b.Values[column])
	})
}

// Cells returns a header and the rows, for export.Table.
func Cells(columns []Column, rows []Row) [][]string {
	cells := [][]string{{"photo"}}
	for _, column := range columns {
		cells[0] = append(cells[0], column.Value)
	}
	for _, row := range rows {
		line := []string{row.Input.Name()}
		for _, v := range row.Values {
			line = append(line, export.Cell(v))
		}
		cells = append(cells, line)
	}
	return cells
}

// Scatter plots column y against column x for the user's photos and the
// built-in ones, and labels the chosen photo.
func Scatter(columns []Column, rows []Row, x, y int, chosen lesson.Input) *figure.Figure {
	builtin := figure.Series{Name: "built-in photos", Mark: figure.Dots, Ink: figure.Blue, Size: 1.3}
	own := figure.Series{Name: "your photos", Mark: figure.Dots, Ink: figure.Orange, Size: 1.6}
	f := &figure.Figure{
		ID: "collection",
		X:  figure.Axis{Label: columns[x].Title, Log: columns[x].Log},
		Y:  figure.Axis{Label: columns[y].Title, Log: columns[y].Log},
	}
	for _, row := range rows {
		series := &builtin
		if row.Input.IsFile() {
			series = &own
		}
		series.X, series.Y = append(series.X, row.Values[x]), append(series.Y, row.Values[y])
		series.Tips = append(series.Tips, figure.Literal(row.Input.Name()))
		if row.Input == chosen {
			f.Labels = []figure.Label{
				{X: row.Values[x], Y: row.Values[y], Text: figure.Literal(chosen.Name()), Lift: 1.1},
			}
		}
	}
	f.Series = []figure.Series{own, builtin}
	return f
}
