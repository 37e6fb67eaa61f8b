// Package table reads an instructor's own data from a two-column CSV file, as
// spreadsheets save it.
package table

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"peel/app/input"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const mostBytes = 4 << 20

// Read returns a file's two columns. Its errors name the file, the line and the cause.
func Read(path string) (x, y []float64, err error) {
	ref := input.Ref(path)
	text, err := readText(ref)
	if err == nil {
		x, y, err = parse(text)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", ref.Name(), err)
	}
	return x, y, nil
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

type row struct {
	line  int
	cells []string
}

// parse takes the first separator that yields a row of two numbers. The comma
// comes last, because it may be a decimal mark.
func parse(text string) (x, y []float64, err error) {
	for _, separator := range ";\t," {
		rows := split(text, separator)
		for i, r := range rows {
			if numbers(r) < 2 {
				continue
			}
			// A header holds only words. A broken first row of data must not pass for one.
			for i > 0 && numbers(rows[i-1]) > 0 && (len(rows[i-1].cells) > 1 || rows[i-1].line > 1) {
				i--
			}
			return columns(rows[i:], separator)
		}
	}
	return nil, nil, errors.New("no line holds two numbers; it needs one column of x and one of y")
}

// split returns the cells that are not empty, of the rows that have any.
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
			cell = strings.TrimSpace(cell)
			if cell != "" {
				r.cells = append(r.cells, cell)
			}
		}
		if r.cells != nil {
			rows = append(rows, r)
		}
	}
}

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	plainNumber = strings.NewReplacer(",", ".", "−", "-")
	looksDigits = regexp.MustCompile(`^[-+−(]?[.,]?\d[\d.,'\s\x{a0}\x{202f}]*([eE][-+]?\d+)?[%)]?$`)
	grouped     = regexp.MustCompile(`^[-+−]?[1-9]\d{0,2}[.,]\d{3}$`)
)

func isNumber(cell string) bool { return looksDigits.MatchString(cell) }

func numbers(r row) (n int) {
	for _, cell := range r.cells {
		if isNumber(cell) {
			n++
		}
	}
	return n
}

func columns(rows []row, separator rune) (x, y []float64, err error) {
	usual := "."
	if separator == ';' {
		usual = ","
	}
	var mark string
	var doubt error
	settled := false
	for _, r := range rows {
		if len(r.cells) != 2 {
			return nil, nil, fmt.Errorf("line %d needs two values, x and y, and has %d", r.line, len(r.cells))
		}
		var pair [2]float64
		for i, cell := range r.cells {
			pair[i], err = strconv.ParseFloat(plainNumber.Replace(cell), 64)
			if err != nil || math.IsNaN(pair[i]) || math.IsInf(pair[i], 0) {
				return nil, nil, fmt.Errorf("line %d: %q is not a plain number", r.line, cell)
			}
			at := strings.IndexAny(cell, ".,")
			if at < 0 {
				continue
			}
			if mark != "" && mark != cell[at:at+1] {
				return nil, nil, fmt.Errorf(
					"line %d: %q mixes decimal points and commas; save it without thousands separators", r.line, cell,
				)
			}
			mark = cell[at : at+1]
			settled = settled || mark == usual && separator != '\t' || !grouped.MatchString(cell)
			doubt = fmt.Errorf(
				"line %d: %q could be a fraction or thousands; "+
					"save it without thousands separators, or with another number of decimals",
				r.line,
				cell,
			)
		}
		x = append(x, pair[0])
		y = append(y, pair[1])
	}
	if doubt != nil && !settled {
		return nil, nil, doubt
	}
	return x, y, nil
}
