package experiment

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/lesson"
)

// ByGroup, as Plot.Across, sets the groups side by side.
const ByGroup = -1

// mostThumbnails is as many as a plot has room for. More photos are plain dots.
const mostThumbnails = 60

// unbroken keeps a p on one line.
var unbroken = strings.NewReplacer("(p = ", "(p\u00a0=\u00a0", "(p < ", "(p\u00a0<\u00a0")

// Plot says how a comparison is drawn.
type Plot struct {
	// Across and Up are columns.
	Across int
	Up     int
	// Labelled and Raised are photos whose thumbnails lie on top, even in a crowd. Either may be none.
	Labelled lesson.Input
	Raised   lesson.Input
}

// Sheet draws each photo, and each group's mean with its interval, under the verdict on the column that runs up.
// The figure's first series are the groups', with a point for each row.
func (c Comparison) Sheet(plot Plot) figure.Sheet {
	up := c.Columns[plot.Up]
	f := &figure.Figure{ID: "comparison", X: c.acrossAxis(plot.Across), Y: c.axis(plot.Up)}
	if plot.Across != ByGroup { // The two may be one value, under other settings.
		f.X.Label = figure.Literal(c.Columns[plot.Across].qualified(f.X.Label))
		f.Y.Label = figure.Literal(up.qualified(f.Y.Label))
	}
	crowded := len(c.Rows()) > mostThumbnails
	var marks, means []figure.Series
	for i, g := range c.Groups {
		dots := c.dots(i, plot)
		for k, row := range g.Rows {
			if !crowded {
				dots.Thumbnails = append(dots.Thumbnails, row.Thumbnail)
			}
			if row.Input == plot.Labelled || row.Input == plot.Raised {
				mark := figure.Marker(dots.X[k], dots.Y[k])
				mark.Thumbnails = []*image.RGBA{row.Thumbnail}
				marks = append(marks, mark)
			}
			if row.Input == plot.Labelled {
				f.Labels = append(f.Labels, figure.Label{X: dots.X[k], Y: dots.Y[k], Text: dots.Tips[k], Lift: 2.1})
			}
		}
		if crowded {
			dots.Size = 0.7
		}
		f.Series = append(f.Series, dots)
		means = append(means, c.mean(i, plot)...)
	}
	f.Series = slices.Concat(f.Series, means, marks)

	method := fmt.Sprintf("Bars are 95%% t intervals of the mean over %ss.", c.noun())
	heading := up.Output().Label
	if len(c.Groups) > 1 {
		method += " p is from Welch's test, for this value alone."
		heading += ": do the groups differ?"
	}
	return figure.Sheet{
		Heading:   heading,
		Lead:      unbroken.Replace(c.Verdict(plot.Up)),
		Figures:   f,
		Footnotes: append([]string{method}, up.smallPrint()...),
	}
}

// axis leaves room for thumbnails and their labels at its ends.
func (c Comparison) axis(column int) figure.Axis {
	const margin = 0.11
	var values, ends []float64
	for _, g := range c.Groups {
		values = append(values, given(g.values(column))...)
		low, high := c.Columns[column].Interval(g.values(column))
		ends = append(ends, low, high)
	}
	axis := c.Columns[column].axis(values)
	if axis.Log {
		ends = slices.DeleteFunc(ends, func(v float64) bool { return v <= 0 })
	}
	all := c.Columns[column].plotted(append(values, given(ends)...)...)
	if len(all) == 0 {
		return axis
	}
	least, most := slices.Min(all), slices.Max(all)
	if axis.Log {
		room := math.Pow(most/least, margin)
		axis.Min, axis.Max = least/room, most*room
	} else {
		room := margin * (most - least)
		axis.Min, axis.Max = least-room, most+room
	}
	return axis
}

func (c Comparison) acrossAxis(column int) figure.Axis {
	if column != ByGroup {
		return c.axis(column)
	}
	names := make([]string, len(c.Groups))
	for i, g := range c.Groups {
		names[i] = figure.Literal(g.Name) + "\n(" + counted(g.Measured(), c.noun()) + ")"
	}
	return figure.Categories("", names...)
}

func (c Comparison) dots(group int, plot Plot) figure.Series {
	g := c.Groups[group]
	dots := figure.Series{
		Name:     figure.Literal(g.Name),
		Y:        c.Columns[plot.Up].plotted(g.values(plot.Up)...),
		Mark:     figure.Dots,
		Ink:      figure.Hue(group),
		Size:     1.3,
		Unlisted: plot.Across == ByGroup,
	}
	if plot.Across == ByGroup {
		dots.X = swarm(dots.Y, float64(group))
	} else {
		dots.X = c.Columns[plot.Across].plotted(g.values(plot.Across)...)
	}
	for _, row := range g.Rows {
		dots.Tips = append(dots.Tips, figure.Literal(row.Input.Name()))
	}
	return dots
}

// swarm spreads values sideways about a place, by steps of the golden ratio, so that those of
// neighbouring rank lie far apart. It leaves room on the right for their mean.
func swarm(values []float64, place float64) []float64 {
	const left, width = -0.38, 0.58
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	xs := make([]float64, len(values))
	for rank, i := range order {
		xs[i] = place + left + width*math.Mod(0.5+float64(rank)*math.Phi, 1)
	}
	return xs
}

// mean draws a group's mean, with its interval along each axis that has numbers.
func (c Comparison) mean(group int, plot Plot) []figure.Series {
	const beside = 0.37
	g := c.Groups[group]
	estimate := func(column int) (mean, low, high []float64) {
		from, to := c.Columns[column].Interval(g.values(column))
		plotted := c.Columns[column].plotted
		return plotted(g.Sample(column).Mean), plotted(from), plotted(to)
	}
	mean := figure.Series{
		X:    []float64{float64(group) + beside},
		Mark: figure.Dots,
		Ink:  figure.Plain,
		Size: 1.7,
		Tips: []string{"mean of " + figure.Literal(g.Name)},
	}
	mean.Y, mean.Low, mean.High = estimate(plot.Up)
	core := mean
	core.Low, core.High = nil, nil
	core.Ink = figure.Hue(group)
	core.Size = 1.1
	core.Guide = true
	if plot.Across == ByGroup {
		return []figure.Series{mean, core}
	}
	x, left, right := estimate(plot.Across)
	mean.X, core.X = x, x
	bar := figure.Series{
		X:     slices.Concat(left, x, right),
		Y:     slices.Repeat(mean.Y, 3),
		Ink:   figure.Plain,
		Size:  0.55,
		Guide: true,
	}
	return []figure.Series{bar, mean, core}
}
