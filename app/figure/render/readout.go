package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// readoutReach is how near the pointer must be to a point to read it.
const readoutReach = 14

// Readout describes the data under a point, or returns "".
func (v Viewport) Readout(at vg.Point) string {
	if !contains(v.Data, at) || v.Figure.Table != nil {
		return ""
	}
	if v.Figure.Tiles != nil {
		return v.tileReadout(at)
	}
	if s, i, ok := v.nearestPoint(at); ok {
		return typeset.Plain(v.pointReadout(v.Figure.Series[s], i))
	}
	if v.x.Named { // A category and a height would pass for data.
		return ""
	}
	x, y := v.data(at)
	coordinates := v.x.describe("x", x) + ", " + v.y.describe("y", y)
	if v.Figure.Bare && len(v.Figure.Images) == 1 && v.x.Label == "" {
		coordinates = fmt.Sprintf("x %.0f, y %.0f", math.Floor(x), math.Floor(y))
	}
	return typeset.Plain(coordinates + v.pixelReadout(x, y))
}

func (v Viewport) tileReadout(at vg.Point) string {
	i, ok := v.index(at)
	if !ok {
		return ""
	}
	description := typeset.Plain(tip(v.Figure.Tiles.Tips, i))
	switch {
	case v.Figure.Tiles.Patches.Rows == 1: // Its title says which it is.
		return description
	case description == "":
		return fmt.Sprintf("tile %d", i)
	}
	return fmt.Sprintf("tile %d: %s", i, description)
}

func (v Viewport) pointReadout(s figure.Series, i int) string {
	point := s.Point(i)
	words := v.x.describe("x", point.X) + ", " + v.y.describe("y", point.Y)
	if finite(point.Low) && finite(point.High) {
		words += " (" + number(point.Low) + " to " + number(point.High) + ")"
	}
	name := cmp.Or(tip(s.Tips, i), s.Name, s.Source)
	if name != "" {
		words = name + ": " + words
	}
	return words + v.pixelReadout(point.X, point.Y)
}

func tip(tips []string, i int) string {
	if i >= len(tips) {
		return ""
	}
	return tips[i]
}

// nearestPoint returns the data point within reach of at, as the index of a series and one into it.
func (v Viewport) nearestPoint(at vg.Point) (series, index int, found bool) {
	pointerX, _ := v.data(at)
	best := math.Inf(1)
	for k, s := range v.Figure.Series {
		if s.Guide {
			continue
		}
		reach := float64(readoutReach)
		if s.Thumbnails != nil {
			reach *= 2
		}
		for i, x := range s.X {
			p, ok := v.place(x, s.Point(i).Y)
			if s.Mark == figure.Bars && v.x.Named && math.Abs(x-pointerX) < 0.5 {
				p = at // Anywhere in a bar's column reads the bar.
			}
			d := math.Hypot(float64(p.X-at.X), float64(p.Y-at.Y))
			if ok && d < min(best, reach) && contains(v.Data, p) {
				series = k
				index = i
				found = true
				best = d
			}
		}
	}
	return series, index, found
}

// pixelReadout gives the value of the topmost image at a data point, after a colon.
func (v Viewport) pixelReadout(x, y float64) string {
	if v.x.Named {
		return ""
	}
	for _, img := range slices.Backward(v.Figure.Images) {
		across := (x - img.Box.Left) / (img.Box.Right - img.Box.Left)
		down := (y - img.Box.Top) / (img.Box.Bottom - img.Box.Top)
		if across >= 0 && across < 1 && down >= 0 && down < 1 {
			column := int(across * float64(img.Plane.W))
			row := int(down * float64(img.Plane.H))
			var values []string
			for _, channel := range img.Planes() {
				values = append(values, number(float64(channel.At(column, row))))
			}
			return ": " + strings.Join(values, ", ")
		}
	}
	return ""
}

// describe words a value on the axis. name stands in if the axis has no label.
func (s scale) describe(name string, value float64) string {
	category := int(math.Round(value))
	if s.Named && category >= 0 && category < len(s.Ticks) {
		return strings.ReplaceAll(s.Ticks[category].Label, "\n", " ")
	}
	words := cmp.Or(s.Label, name) + " " + number(value)
	if s.Unit != "" {
		words += " " + s.Unit
	}
	return words
}
