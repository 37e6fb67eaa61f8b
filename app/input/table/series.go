package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
)

// What a header can say about its column.
var (
	labelName = regexp.MustCompile(`(?i)^(series|condition|group|cell|name|label)$`)
	errorName = word(`se|sem|s\.e\.(m\.)?|sd|s\.d\.|std|stde?v|stderr|[yY]?err|errors?|deviation|ci\d*`, `|±|\+/?-`)
	lowName   = word(`lo|low|lower|min`, "")
	highName  = word(`hi|high|upper|max`, "")
)

func word(words, signs string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|\PL)(` + words + `)($|\PL)` + signs)
}

// measure is a column of y, with the ends of its error bars if it has any.
type measure struct {
	column
	low  []float64
	high []float64
}

// measuresOf joins each column of errors, or pair of bounds, to the column of y before it.
func measuresOf(columns []column, body []row) (measures []measure, err error) {
	for i := 0; i < len(columns); i++ {
		c := columns[i]
		// The first column is not a y.
		follows := len(measures) >= 2 && measures[len(measures)-1].low == nil
		isBounds := i+1 < len(columns) && lowName.MatchString(c.name) && highName.MatchString(columns[i+1].name)
		switch {
		case follows && isBounds:
			y := &measures[len(measures)-1]
			y.low = c.numbers
			y.high = columns[i+1].numbers
			i++
		case follows && errorName.MatchString(c.name):
			negative := slices.IndexFunc(c.numbers, func(e float64) bool { return e < 0 })
			if negative >= 0 {
				return nil, fmt.Errorf("line %d: the error %q is negative", body[negative].line, c.texts[negative])
			}
			y := &measures[len(measures)-1]
			y.low = floats.SubTo(make([]float64, len(body)), y.numbers, c.numbers)
			y.high = floats.AddTo(make([]float64, len(body)), y.numbers, c.numbers)
		case len(columns) > 2 && errorName.MatchString(c.name):
			return nil, fmt.Errorf("the errors %q must follow their own column of y, and x must come first", c.name)
		default:
			measures = append(measures, measure{column: c})
		}
	}
	return measures, nil
}

// labelsOf returns the first column of words, if any, that can say which series each row
// belongs to. One with gaps holds remarks, unless its header says otherwise.
func labelsOf(columns []column) []string {
	for _, c := range columns {
		if c.numbers != nil || slices.Contains(c.texts, "") && !labelName.MatchString(c.name) {
			continue
		}
		for k := 1; k < len(c.texts); k++ {
			c.texts[k] = cmp.Or(c.texts[k], c.texts[k-1]) // Merged cells fill only their first row.
		}
		return c.texts
	}
	return nil
}

// arrange makes a series of each column of y, for each label in a column of words or conditions.
func arrange(columns []column, body []row) (t Table, err error) {
	labels := labelsOf(columns)
	measures, err := measuresOf(slices.DeleteFunc(columns, func(c column) bool { return c.numbers == nil }), body)
	if err != nil {
		return t, err
	}
	if len(measures) < 2 {
		return t, errors.New("it needs one column of x and one of y")
	}
	if labels == nil && len(measures) == 3 && isCondition(measures[0].column, measures[1].column) {
		labels = measures[0].texts
		measures = measures[1:]
	}
	// Words that never repeat name the points, and one word cannot tell several columns apart.
	distinct := len(slices.Compact(slices.Sorted(slices.Values(labels))))
	if distinct == len(labels) || distinct == 1 && len(measures) > 2 {
		labels = make([]string, len(body))
	}
	x := measures[0]
	ys := measures[1:]
	t.XName = x.name
	if len(ys) == 1 {
		t.YName = ys[0].name
	}
	type source struct {
		label  string
		column int
	}
	var sources []source
	for k, r := range body {
		hasY := slices.ContainsFunc(ys, func(y measure) bool { return !math.IsNaN(y.numbers[k]) })
		if hasY && math.IsNaN(x.numbers[k]) {
			return t, fmt.Errorf("line %d needs two values, x and y", r.line)
		}
		for i, y := range ys {
			if math.IsNaN(y.numbers[k]) {
				continue
			}
			from := source{labels[k], i}
			if !slices.Contains(sources, from) {
				sources = append(sources, from)
				t.Series = append(t.Series, Series{Name: seriesName(labels[k], ys, i)})
			}
			if len(sources) > mostSeries {
				return t, fmt.Errorf("line %d: it has more than %d series", r.line, mostSeries)
			}
			t.Series[slices.Index(sources, from)].add(x.numbers[k], y, k)
		}
	}
	return t, nil
}

func (s *Series) add(x float64, y measure, row int) {
	s.X = append(s.X, x)
	s.Y = append(s.Y, y.numbers[row])
	if y.low != nil {
		s.Low = append(s.Low, y.low[row])
		s.High = append(s.High, y.high[row])
	}
}

func seriesName(label string, ys []measure, i int) string {
	if len(ys) == 1 {
		return label
	}
	return strings.TrimSpace(label + " " + cmp.Or(ys[i].name, fmt.Sprintf("column %d", i+2)))
}

// isCondition reports whether a named column holds a condition, under each of
// which x then rises through several values.
func isCondition(c, x column) bool {
	const fewest = 3
	points := map[string][]float64{}
	for k, text := range c.texts {
		points[text] = append(points[text], x.numbers[k])
	}
	for _, xs := range points {
		if !slices.IsSorted(xs) || len(slices.Compact(xs)) < fewest {
			return false
		}
	}
	return c.name != ""
}
