package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"peel/app/figure/typeset"
)

// mostDescribed bounds the series, labels or rows that a description lists.
const mostDescribed = 12

// Describe says in plain sentences what a figure shows, for a screen reader.
func (f *Figure) Describe() string {
	sentences := []string{f.Title}
	switch {
	case f.Table != nil:
		table := f.Table.Drawn()
		sentences = append(sentences, "A table of "+strings.Join(table.Header, ", "))
		for _, row := range firstFew(table.Rows) {
			sentences = append(sentences, strings.Join(row, ", "))
		}
	case f.Tiles != nil:
		tiles := f.Tiles
		sentences = append(sentences, fmt.Sprintf("%d tiles of %d by %d pixels", tiles.Patches.Rows, tiles.W, tiles.H))
	case f.Bare && len(f.Images) > 0:
		picture := f.Images[0].Plane
		sentences = append(sentences, fmt.Sprintf("A picture of %d by %d pixels", picture.W, picture.H))
	case f.Bare:
		sentences = append(sentences, "A diagram")
	default:
		sentences = append(sentences, f.describePlot()...)
	}
	sentences = slices.DeleteFunc(append(sentences, f.Caption), func(s string) bool { return s == "" })
	return typeset.Plain(strings.TrimSuffix(strings.Join(sentences, ". "), ".") + ".")
}

func firstFew[T any](items []T) []T { return items[:min(len(items), mostDescribed)] }

func (f *Figure) describePlot() []string {
	titles := slices.DeleteFunc([]string{f.Y.Title(), f.X.Title()}, func(s string) bool { return s == "" })
	sentences := []string{strings.TrimSuffix("A plot of "+strings.Join(titles, " against "), " of ")}
	for _, s := range f.Series {
		if !s.Guide && len(sentences) <= mostDescribed {
			sentences = append(sentences, f.describeSeries(s))
		}
	}
	return sentences
}

// describeSeries gives the extremes of a series and where they lie, or "" if it has no finite point.
func (f *Figure) describeSeries(s Series) string {
	lowest, highest := -1, -1
	for i, y := range s.Y[:min(len(s.X), len(s.Y))] {
		if math.IsNaN(y) || math.IsInf(y, 0) {
			continue
		}
		if lowest < 0 || y < s.Y[lowest] {
			lowest = i
		}
		if highest < 0 || y > s.Y[highest] {
			highest = i
		}
	}
	if lowest < 0 {
		return ""
	}
	point := func(i int) string { return f.Y.spell(s.Y[i]) + " at " + f.X.spell(s.X[i]) }
	extent := point(lowest)
	if lowest != highest {
		extent = "lowest " + point(lowest) + ", highest " + point(highest)
	}
	return strings.TrimPrefix(s.Name+": "+extent, ": ")
}

// spell returns the label of a tick at v, or else the number.
func (a Axis) spell(v float64) string {
	for _, tick := range a.Ticks {
		if tick.At == v && tick.Label != "" {
			return tick.Label
		}
	}
	return fmt.Sprintf("%.3g", v)
}

// SmallPrint returns a slide's lines, the equation and the words at the foot, as plain text.
func (s Sheet) SmallPrint() (lines []string) {
	for _, line := range slices.Concat(s.Lines, []string{s.Equation, s.Physiology, s.Cite}, s.Footnotes) {
		if line != "" {
			lines = append(lines, typeset.Plain(line))
		}
	}
	return lines
}
