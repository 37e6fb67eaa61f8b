package experiment

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/lesson"
	"peel/models/statistics/inference"
	"peel/models/statistics/stats"
)

// Comparison is some groups of photos, each photo measured on its own in some columns.
type Comparison struct {
	Columns []Column
	Groups  []Group
	// Plotted makes Measure give each photo its thumbnail, if the plots have room for them.
	Plotted bool
}

// Group is some photos with a name.
type Group struct {
	Name string
	Rows []Row
}

// Row is one photo, or one sound.
type Row struct {
	Input lesson.Input
	Outcome
	// Thumbnail may be nil.
	Thumbnail *image.RGBA
}

// NewGroup returns a group that has not been measured.
func NewGroup(name string, inputs []lesson.Input) Group {
	g := Group{Name: name, Rows: make([]Row, len(inputs))}
	for i, in := range inputs {
		g.Rows[i].Input = in
	}
	return g
}

// Rows lists the rows of all the groups.
func (c Comparison) Rows() (rows []*Row) {
	for _, g := range c.Groups {
		for i := range g.Rows {
			rows = append(rows, &g.Rows[i])
		}
	}
	return rows
}

// Measure fills in every row. It fails only if ctx ends.
func (c Comparison) Measure(ctx context.Context, seed uint64, progress Progress) error {
	rows := c.Rows()
	pictured := c.Plotted && len(rows) <= mostThumbnails && c.Columns[0].Lesson.TakesPhotos()
	Each(ctx, len(rows), progress, func(i int) {
		row := rows[i]
		cache := lesson.NewCache(onePhotoBytes)
		if pictured { // First, since it leaves the photo in the cache.
			sketch, err := lesson.Sketch(ctx, cache, row.Input)
			if err == nil { // Measuring reports it.
				row.Thumbnail = figure.Thumbnail(sketch)
			}
		}
		row.Outcome = measure(ctx, cache, c.Columns, row.Input, seed)
	})
	return ctx.Err()
}

// Remarks lists the notes and the failures of all the rows, each once. A note that holds for
// only some photos names them.
func (c Comparison) Remarks() (notes []string, failures []error) {
	rows := c.Rows()
	counts := map[string]int{}
	for _, row := range rows {
		for _, note := range row.Notes {
			counts[note]++
		}
	}
	var said remarks
	for _, row := range rows {
		named := Outcome{Failures: row.Failures}
		for _, note := range row.Notes {
			if counts[note] < len(rows) && !strings.Contains(note, row.Input.Name()) {
				note = row.Input.Name() + ": " + note
			}
			named.Notes = append(named.Notes, note)
		}
		said.add(named)
	}
	return said.notes, said.failures
}

// Measured counts the photos that gave any value.
func (g Group) Measured() (n int) {
	for _, row := range g.Rows {
		if slices.ContainsFunc(row.Values, isGiven) {
			n++
		}
	}
	return n
}

func (g Group) values(column int) []float64 {
	values := make([]float64, len(g.Rows))
	for i, row := range g.Rows {
		values[i] = row.Values[column]
	}
	return values
}

// Sample sums up the values that the group's photos gave in a column.
func (g Group) Sample(column int) inference.Sample {
	return inference.Summarize(given(g.values(column)))
}

func (c Comparison) samples(column int) []inference.Sample {
	samples := make([]inference.Sample, len(c.Groups))
	for i, g := range c.Groups {
		samples[i] = g.Sample(column)
	}
	return samples
}

// isConstant reports whether a column has values, and they differ by no more than the rounding of arithmetic.
func (c Comparison) isConstant(column int) bool {
	const rounding = 1e-7 // That of float32.
	var values []float64
	for _, g := range c.Groups {
		values = append(values, given(g.values(column))...)
	}
	return values != nil && slices.Max(values)-slices.Min(values) <= rounding*math.Abs(values[0])
}

// P is Welch's p that the groups have one mean in a column, or NaN if there is no telling.
func (c Comparison) P(column int) float64 {
	p := inference.Welch(c.samples(column)...)
	if isGiven(p) && c.isConstant(column) {
		return 1
	}
	return p
}

// noun is what a row is.
func (c Comparison) noun() string {
	if c.Columns[0].Lesson.TakesPhotos() {
		return "photo"
	}
	return "sound"
}

// Verdict says whether the groups differ in a column, in a sentence with markup.
func (c Comparison) Verdict(column int) string {
	const (
		level = 0.05
		// The t test assumes a bell curve, which fewer photos than this cannot bear out.
		fewest = 3
		// With fewer than this in a group, even a difference of one deviation is missed nearly half the time.
		enough = 10
	)
	samples := c.samples(column)
	format := c.Columns[column].FormatMean
	smallest, highest, lowest := 0, 0, 0
	for i, s := range samples {
		if s.N < samples[smallest].N {
			smallest = i
		}
		if s.Mean > samples[highest].Mean {
			highest = i
		}
		if s.Mean <= samples[lowest].Mean {
			lowest = i
		}
	}
	if len(samples) == 0 {
		return "There is nothing to compare."
	}
	name := func(group int) string { return "“" + figure.Literal(c.Groups[group].Name) + "”" }
	n := samples[smallest].N
	tooFew := fmt.Sprintf("There are *{too few %ss to tell}", c.noun())
	if n < fewest {
		return fmt.Sprintf("%s: %s has %d with this value, and a group needs %d.", tooFew, name(smallest), n, fewest)
	}
	if len(samples) == 1 {
		low, high := c.Columns[column].Interval(c.Groups[0].values(column))
		return fmt.Sprintf(
			"The mean of %s is *{%s}, with a 95%% interval from %s to %s.",
			name(0), format(samples[0].Mean), format(low), format(high),
		)
	}

	p := c.P(column)
	top, bottom := format(samples[highest].Mean), format(samples[lowest].Mean)
	means := fmt.Sprintf("%s averages %s and %s %s", name(highest), top, name(lowest), bottom)
	if len(samples) > 2 {
		means = fmt.Sprintf("the means run from %s for %s to %s for %s", bottom, name(lowest), top, name(highest))
	}
	varies := slices.ContainsFunc(samples, func(s inference.Sample) bool { return s.Variance > 0 })
	switch {
	case c.isConstant(column):
		return fmt.Sprintf("The groups are *{the same}: every %s gives %s.", c.noun(), top)
	case !varies:
		return fmt.Sprintf("There is *{no spread to test against}: %s, and no group varies within itself.", means)
	case p < level:
		return fmt.Sprintf("The groups *{differ}: %s (%s).", means, formatP(p))
	case n < enough:
		return fmt.Sprintf("%s: %s, which could be chance (%s).", tooFew, means, formatP(p))
	}
	return fmt.Sprintf("There is *{no clear difference}: %s, which could be chance (%s).", means, formatP(p))
}

// formatP writes a p as papers do.
func formatP(p float64) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return fmt.Sprintf("p = %.2g", p)
}

// Oddity is the photo that is least like the rest of its group.
type Oddity struct {
	Input lesson.Input
	// Column is that in which it stands out.
	Column int
	// Sentence has no markup.
	Sentence string
}

// OddOneOut finds the value, in any column, that is farthest from its group's median, in units of
// the column's mean distance. Values on a log scale count by ratios. It needs a group of three.
func (c Comparison) OddOneOut() (odd Oddity, found bool) {
	var farthest float64
	for column := range c.Columns {
		candidate, distance := c.oddIn(column)
		if distance > farthest && !c.isConstant(column) {
			odd, farthest = candidate, distance
		}
	}
	return odd, farthest > 0
}

// oddIn gives a distance of NaN if nothing varies.
func (c Comparison) oddIn(column int) (odd Oddity, distance float64) {
	const fewest = 3
	o := c.Columns[column].Output()
	var farthest, total, count float64
	for _, g := range c.Groups {
		values := given(g.values(column))
		if len(values) < fewest {
			continue
		}
		median := stats.Median(values)
		byRatio := c.Columns[column].axis(values).Log
		for _, row := range g.Rows {
			v := row.Values[column]
			away := math.Abs(v - median)
			if byRatio {
				away = math.Abs(math.Log(v / median))
			}
			if isGiven(v) {
				total += away
				count++
			}
			if away > farthest {
				farthest = away
				odd = Oddity{Input: row.Input, Column: column}
				odd.Sentence = fmt.Sprintf(
					"The odd one out is %s. %s: %s, where %s is typical of “%s”.",
					row.Input.Name(), c.Columns[column].Title(), o.Format(v), o.Format(median), g.Name,
				)
			}
		}
	}
	return odd, farthest * count / total
}

// Cells returns a header and a line for each photo, for export.Table.
func (c Comparison) Cells() [][]string {
	header := []string{"group", c.noun()}
	for i, column := range c.Columns {
		namesake := func(other Column) bool { return other.Value == column.Value }
		name := column.Value
		if slices.ContainsFunc(c.Columns[:i], namesake) || slices.ContainsFunc(c.Columns[i+1:], namesake) {
			name = column.ID()
		}
		header = append(header, name)
	}
	cells := [][]string{header}
	for _, g := range c.Groups {
		for i, name := range g.names() {
			cells = append(cells, appendCells([]string{g.Name, name}, g.Rows[i].Values))
		}
	}
	return cells
}

func (g Group) names() []string {
	inputs := make([]lesson.Input, len(g.Rows))
	for i, row := range g.Rows {
		inputs[i] = row.Input
	}
	return shortNames(inputs)
}

func appendCells(line []string, values []float64) []string {
	for _, v := range values {
		line = append(line, export.Cell(v))
	}
	return line
}
