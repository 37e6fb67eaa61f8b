package workspace

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

func init() { register(SortComparison{}) }

// ComparisonTable is an experiment's numbers.
type ComparisonTable struct {
	// Columns has the headings. The first Words of them head text, and the rest numbers.
	Columns []string
	Words   int
	Rows    []ComparisonRow
	// SortBy is a column, or −1.
	SortBy     int
	Descending bool
}

// ComparisonRow has a cell for each column.
type ComparisonRow struct {
	// Photo is for ChooseRow. It is "" if the row is not a photo's.
	Photo  string
	Chosen bool
	Cells  []string
}

// line is a row, with the numbers that follow its words.
type line struct {
	ComparisonRow
	numbers []float64
}

// sorting is the order of a table. The zero sorting leaves it as it comes.
type sorting struct {
	sorted     bool
	column     int
	descending bool
}

func (s sorting) table(d description) ComparisonTable {
	table := ComparisonTable{Columns: d.headings, Words: d.words, SortBy: -1}
	if s.sorted && inRange(s.column, d.headings) {
		table.SortBy, table.Descending = s.column, s.descending
		slices.SortStableFunc(d.lines, func(a, b line) int { return s.compare(a, b, d.words) })
	}
	for _, l := range d.lines {
		table.Rows = append(table.Rows, l.ComparisonRow)
	}
	return table
}

// compare puts missing numbers last, either way round.
func (s sorting) compare(a, b line, words int) int {
	sign := 1
	if s.descending {
		sign = -1
	}
	if s.column < words {
		return sign * strings.Compare(strings.ToLower(a.Cells[s.column]), strings.ToLower(b.Cells[s.column]))
	}
	x, y := a.numbers[s.column-words], b.numbers[s.column-words]
	if math.IsNaN(x) || math.IsNaN(y) {
		sign = -1
	}
	return sign * cmp.Compare(x, y)
}

// numberCell writes a number, or a dash for none.
func numberCell(format func(float64) string, v float64) string {
	if math.IsNaN(v) {
		return "–"
	}
	return format(v)
}

// SortComparison sorts by a column, and the other way round the second time.
type SortComparison struct{ Column int }

func (i SortComparison) apply(w *Workspace) {
	c := w.comparison
	if c == nil || !inRange(i.Column, c.parts.Table.Columns) {
		return
	}
	again := c.sorting == sorting{sorted: true, column: i.Column}
	c.sorting = sorting{sorted: true, column: i.Column, descending: again}
	w.refreshComparison()
}
