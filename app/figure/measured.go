package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Recording returns measured points, credited to a source such as "Ringach
// 2002". Set Beside to tie them to the model's curve.
func Recording(name, source string, x, y []float64) Series {
	return Series{
		Name:   name,
		Source: source,
		X:      x,
		Y:      y,
		Mark:   Recorded,
	}
}

// Interval returns the band between two curves. Give it a Source if it is a
// range of measured data, and a Y to draw a line through it.
func Interval(name string, x, low, high []float64) Series {
	return Series{
		Name: name,
		X:    x,
		Low:  low,
		High: high,
		Mark: Band,
	}
}

// WithErrors returns s with error bars that reach the given distances above and
// below its points. A NaN leaves a point without one.
func (s Series) WithErrors(errors []float64) Series {
	s.Low = slices.Clone(s.Y)
	s.High = slices.Clone(s.Y)
	for i, e := range errors {
		s.Low[i] -= e
		s.High[i] += e
	}
	return s
}

// Point is one point of a series. A number that the series lacks is NaN.
type Point struct {
	X    float64
	Y    float64
	Low  float64
	High float64
}

// Point returns the series' i-th point.
func (s Series) Point(i int) Point {
	return Point{
		X:    s.X[i],
		Y:    entry(s.Y, i),
		Low:  entry(s.Low, i),
		High: entry(s.High, i),
	}
}

func entry(values []float64, i int) float64 {
	if i >= len(values) {
		return math.NaN()
	}
	return values[i]
}

// WithoutRecordings returns the layout without measured data, and without the words that judge the model by them.
func WithoutRecordings(layout Layout) Layout {
	var hidden []string
	return layout.Map(func(f *Figure) Layout {
		bare := *f
		bare.Series = slices.DeleteFunc(slices.Clone(f.Series), Series.IsData)
		if len(bare.Series) < len(f.Series) {
			hidden = append(hidden, f.ID)
			bare.Caption = ""
			bare.revealed = f
		}
		judges := func(id string) bool { return strings.HasPrefix(f.ID, id+"_") }
		if f.Table != nil && slices.ContainsFunc(hidden, judges) {
			bare.Table = f.Table.Unanswered()
			bare.revealed = f
		}
		return &bare
	})
}

// Revealed returns the figure with any recordings that WithoutRecordings took out. It decides the
// axes and the layout, so that nothing moves when they appear.
func (f *Figure) Revealed() *Figure { return cmp.Or(f.revealed, f) }

// IsData reports whether the series was measured, in a paper or by the user.
func (s Series) IsData() bool { return s.Source != "" || s.Mark == Recorded || s.Mark == Yours }

// Unanswered returns the table with a question mark in each cell after the first column.
func (t Table) Unanswered() *Table {
	t.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		t.Rows[i] = slices.Concat(row[:1], slices.Repeat([]string{"?"}, len(row)-1))
	}
	return &t
}
