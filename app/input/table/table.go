// Package table reads a user's own measurements from a CSV file, as spreadsheets save it.
package table

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"peel/app/input"
)

const (
	mostBytes  = 4 << 20
	mostSeries = 12
)

// Table is the measurements in a file.
type Table struct {
	// XName and YName are from the header, and empty if it does not give them.
	XName  string
	YName  string
	Series []Series
}

// Series is one curve of points.
type Series struct {
	// Name is empty if the file does not give one.
	Name string
	X    []float64
	Y    []float64
	// Low and High are the ends of the error bars: NaN where a point has none, and nil if the series has none.
	Low  []float64
	High []float64
}

// Read returns a file's series. Its errors name the file, the line and the cause.
func Read(path string) (t Table, err error) {
	ref := input.Ref(path)
	text, err := readText(ref)
	if err == nil {
		t, err = parse(text)
	}
	if err != nil {
		return Table{}, fmt.Errorf("%s: %w", ref.Name(), err)
	}
	return t, nil
}

// readText takes UTF-8, or UTF-16 that starts with its mark.
func readText(ref input.Ref) (string, error) {
	file, err := input.Open(context.Background(), ref) // So small a file needs no cancelling.
	if err != nil {
		return "", err
	}
	defer file.Close()
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	decoded := transform.NewReader(file, decoder)
	text, err := io.ReadAll(io.LimitReader(decoded, mostBytes+1))
	if len(text) > mostBytes {
		return "", errors.New("it is larger than 4 MB")
	}
	return string(text), err
}

// parse takes the first separator that yields a row of two numbers. The comma
// comes last, because it may be a decimal mark.
func parse(text string) (Table, error) {
	for _, separator := range ";\t," {
		header, body := findBody(split(text, separator))
		if body == nil {
			continue
		}
		columns, err := readColumns(header, body, separator)
		if err != nil {
			return Table{}, err
		}
		return arrange(columns, body)
	}
	return Table{}, errors.New("no line holds two numbers; it needs one column of x and one of y")
}

type row struct {
	line  int
	cells []string
}

// cell is empty past the end of the row.
func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) count(is func(cell string) bool) (n int) {
	for _, cell := range r.cells {
		if is(cell) {
			n++
		}
	}
	return n
}

func isFilled(cell string) bool { return cell != "" }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// split returns the rows that hold anything.
func split(text string, separator rune) (rows []row) {
	reader := csv.NewReader(strings.NewReader(lineEnds.Replace(text)))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	for {
		record, err := reader.Read()
		if err != nil { // With these options, only the end of the text.
			return rows
		}
		var r row
		r.line, _ = reader.FieldPos(0)
		for _, cell := range record {
			r.cells = append(r.cells, strings.TrimSpace(cell))
		}
		if r.count(isFilled) > 0 {
			rows = append(rows, r)
		}
	}
}

// findBody passes over title rows, and returns the header, if any, and the rows of data.
func findBody(rows []row) (header row, body []row) {
	first := slices.IndexFunc(rows, func(r row) bool { return r.count(isNumber) >= 2 })
	if first < 0 {
		return row{}, nil
	}
	// A broken first row of data must not pass for a header.
	isData := func(r row) bool { return r.count(isNumber) > 0 && (r.count(isFilled) > 1 || r.line > 1) }
	for first > 0 && isData(rows[first-1]) {
		first--
	}
	body = rows[first:]
	width := body[0].count(isFilled)
	// A row of units may lie under the header. Two cells above two could also be a title above it.
	mayBeUnits := first > 1 && (width > 2 || rows[first-1].count(bareUnit.MatchString) > 0)
	if mayBeUnits && rows[first-2].count(isFilled) == width && rows[first-2].count(isNumber) == 0 {
		return rows[first-2], body
	}
	if first > 0 && rows[first-1].count(isFilled) >= max(width-1, 2) {
		return rows[first-1], body
	}
	// A header may name its series by numbers, as in "angle,0.05,0.2".
	if len(body) > 1 && width > 2 && !isNumber(body[0].cell(0)) && isNumber(body[1].cell(0)) {
		return body[0], body[1:]
	}
	return row{}, body
}
