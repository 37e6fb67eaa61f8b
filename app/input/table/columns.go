package table

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// column holds numbers, with NaN for a gap, or else only words.
type column struct {
	name    string
	texts   []string
	numbers []float64
}

var (
	plainNumber = strings.NewReplacer(",", ".", "−", "-")
	looksDigits = regexp.MustCompile(`^[-+−(]?[.,]?\d[\d.,'\s\x{a0}\x{202f}]*([eE][-+]?\d+)?[%)]?$`)
	grouped     = regexp.MustCompile(`^[-+−]?[1-9]\d{0,2}[.,]\d{3}$`)
	bareUnit    = regexp.MustCompile(`^([-%°]|\(.*\)|\[.*\])$`)
	gap         = regexp.MustCompile(`(?i)^(|nan|na|#?n/a)$`)
)

func isNumber(cell string) bool { return looksDigits.MatchString(cell) }

// readColumns returns the columns that hold anything.
func readColumns(header row, body []row, separator rune) (columns []column, err error) {
	const mostColumns = 4 * mostSeries
	width := 0
	for _, r := range body {
		for i, cell := range r.cells {
			if isFilled(cell) {
				width = max(width, i+1)
			}
		}
		if width > mostColumns {
			return nil, fmt.Errorf("line %d has more than %d columns; "+
				"put each point on its own line", r.line, mostColumns)
		}
	}
	reader := numberReader{separator: separator}
	for i := range width {
		c := column{name: header.cell(i)}
		for _, r := range body {
			c.texts = append(c.texts, r.cell(i))
		}
		isLabel := labelName.MatchString(c.name) && body[0].count(isFilled) > 2
		switch {
		case !slices.ContainsFunc(c.texts, func(text string) bool { return !gap.MatchString(text) }):
			continue
		case header.cells != nil && c.name == "" && countsRows(c.texts):
			continue
		case !isLabel && slices.ContainsFunc(c.texts, isNumber):
			c.numbers = make([]float64, len(body))
		}
		for k := range c.numbers {
			c.numbers[k], err = reader.read(c.texts[k], body[k].line)
			if err != nil {
				return nil, err
			}
		}
		columns = append(columns, c)
	}
	if !reader.settled {
		return columns, reader.doubt
	}
	return columns, nil
}

// countsRows recognises the row numbers that pandas and R write.
func countsRows(texts []string) bool {
	first, _ := strconv.Atoi(texts[0])
	for i, text := range texts {
		if text != strconv.Itoa(first+i) {
			return false
		}
	}
	return first <= 1
}

// numberReader reads one file's numbers, which must share a decimal mark.
type numberReader struct {
	separator rune
	mark      string
	// settled is true once a number has shown that the mark does not group thousands.
	settled bool
	doubt   error
}

func (n *numberReader) read(cell string, line int) (float64, error) {
	if gap.MatchString(cell) {
		return math.NaN(), nil
	}
	const largest = 1e100 // Its square is still finite.
	value, err := strconv.ParseFloat(plainNumber.Replace(cell), 64)
	if err != nil || math.Abs(value) > largest {
		return 0, fmt.Errorf("line %d: %q is not a plain number", line, cell)
	}
	at := strings.IndexAny(cell, ".,")
	if at < 0 {
		return value, nil
	}
	mark := cell[at : at+1]
	if n.mark != "" && n.mark != mark {
		return 0, fmt.Errorf("line %d: %q mixes decimal points and commas; "+
			"save it without thousands separators", line, cell)
	}
	n.mark = mark
	isUsual := n.separator == ';' && mark == "," || n.separator == ',' && mark == "."
	n.settled = n.settled || isUsual || !grouped.MatchString(cell)
	if !n.settled {
		const advice = "save it without thousands separators, or with another number of decimals"
		n.doubt = fmt.Errorf("line %d: %q could be a fraction or thousands; %s", line, cell, advice)
	}
	return value, nil
}
