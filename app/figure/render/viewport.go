package render

import (
	"fmt"
	"image"
	"math"
	"strings"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/typeset"
)

// Viewport records where a figure was drawn, to relate the pointer to its data.
// Like every vg coordinate, y points up.
type Viewport struct {
	Figure *figure.Figure
	// Cell holds the whole figure, and Data the area inside its axes.
	Cell, Data vg.Rectangle
	x, y       scale
	// grid is the columns and rows of tiles or of a table.
	grid image.Point
}

// ViewportAt returns the frame whose cell holds a point.
func ViewportAt(frames []Viewport, at vg.Point) (Viewport, bool) {
	for _, f := range frames {
		if contains(f.Cell, at) {
			return f, true
		}
	}
	return Viewport{}, false
}

// place returns where a data point is drawn. Far points are pulled in, to keep clipping exact.
func (f Viewport) place(x, y float64) (vg.Point, bool) {
	const far = 1e4
	u, v := f.x.fraction(x), f.y.fraction(y)
	size := f.Data.Size()
	return f.Data.Min.Add(vg.Point{
		X: size.X * vg.Length(min(max(u, -far), far)),
		Y: size.Y * vg.Length(min(max(v, -far), far)),
	}), finite(u) && finite(v)
}

// fractions returns how far across and down the data area a point is.
func (f Viewport) fractions(at vg.Point) (across, down float64) {
	at = clampPoint(at, f.Data)
	return float64((at.X - f.Data.Min.X) / f.Data.Size().X), float64((f.Data.Max.Y - at.Y) / f.Data.Size().Y)
}

func (f Viewport) data(at vg.Point) (x, y float64) {
	across, down := f.fractions(at)
	return f.x.value(across), f.y.value(1 - down)
}

func (f Viewport) cell(i int) vg.Rectangle {
	w, h := f.Data.Size().X/vg.Length(f.grid.X), f.Data.Size().Y/vg.Length(f.grid.Y)
	left, top := f.Data.Min.X+w*vg.Length(i%f.grid.X), f.Data.Max.Y-h*vg.Length(i/f.grid.X)
	return rect(left, top-h, left+w, top)
}

func (f Viewport) index(at vg.Point) (int, bool) {
	across, down := f.fractions(at)
	i := min(int(down*float64(f.grid.Y)), f.grid.Y-1)*f.grid.X + min(int(across*float64(f.grid.X)), f.grid.X-1)
	return i, i >= 0 && (f.Figure.Tiles == nil || i < f.Figure.Tiles.Patches.Rows)
}

func (f Viewport) pointerCoordinates(at vg.Point) (x, y float64) {
	if f.Figure.Bare {
		return f.fractions(at)
	}
	return f.data(at)
}

// Pointer returns the binding that takes a gesture starting at a point.
func (f Viewport) Pointer(at vg.Point) (nearest figure.Pointer, found bool) {
	if !contains(f.Data, at) {
		return nearest, false
	}
	x, y := f.pointerCoordinates(at)
	best := math.Inf(1)
	for _, pointer := range f.Figure.Pointers {
		d := math.Hypot(pointer.At[0]-x, pointer.At[1]-y)
		if d < best {
			nearest, found, best = pointer, true, d
		}
	}
	return nearest, found
}

// Gesture returns the numbers that dragging from one point to another sets.
// None, with ok true, asks for the parameter's default.
func (f Viewport) Gesture(gesture figure.Gesture, from, to vg.Point) (numbers []float64, ok bool) {
	const click = 4
	x0, y0 := f.pointerCoordinates(from)
	x1, y1 := f.pointerCoordinates(to)
	narrow, flat := math.Abs(float64(to.X-from.X)) < click, math.Abs(float64(to.Y-from.Y)) < click
	switch {
	case gesture == figure.PickX:
		return []float64{x1}, true
	case gesture == figure.PickPoint:
		return []float64{x1, y1}, true
	case gesture == figure.PickIndex:
		i, ok := f.index(to)
		return []float64{float64(i)}, ok
	case gesture == figure.SelectX && !narrow:
		return []float64{min(x0, x1), max(x0, x1)}, true
	case gesture == figure.SelectBox && !narrow && !flat:
		return []float64{min(x0, x1), min(y0, y1), math.Abs(x1 - x0), math.Abs(y1 - y0)}, true
	}
	return nil, true
}

// Readout describes the data under a point, or returns "".
func (f Viewport) Readout(at vg.Point) string {
	if !contains(f.Data, at) || f.Figure.Table != nil {
		return ""
	}
	if f.Figure.Tiles != nil {
		if i, ok := f.index(at); ok {
			return fmt.Sprintf("tile %d", i)
		}
		return ""
	}
	x, y := f.data(at)
	prefix, suffix, nearest := "", "", 14.0
	for _, s := range f.Figure.Series {
		for i := range s.X {
			p, ok := f.place(s.X[i], s.Y[i])
			if s.Mark == figure.Bars && f.x.Named && math.Abs(s.X[i]-x) < 0.5 {
				p = at // Anywhere in a bar's column reads the bar.
			}
			d := math.Hypot(float64(p.X-at.X), float64(p.Y-at.Y))
			if ok && !s.Guide && d < nearest {
				x, y, prefix, nearest = s.X[i], s.Y[i], s.Name, d
			}
		}
	}
	for _, img := range f.Figure.Images {
		u, v := (x-img.Box.Left)/(img.Box.Right-img.Box.Left), (y-img.Box.Top)/(img.Box.Bottom-img.Box.Top)
		if u >= 0 && u < 1 && v >= 0 && v < 1 && !f.x.Named {
			suffix = ": " + number(float64(img.Plane.At(int(u*float64(img.Plane.W)), int(v*float64(img.Plane.H)))))
		}
	}
	if prefix != "" {
		prefix += ": "
	}
	describe := func(s scale, name string, v float64) string {
		if s.Label != "" {
			name = s.Label
		}
		if i := int(math.Round(v)); s.Named && i >= 0 && i < len(s.Ticks) {
			return strings.ReplaceAll(s.Ticks[i].Label, "\n", " ")
		}
		if s.Unit != "" {
			return name + " " + number(v) + " " + s.Unit
		}
		return name + " " + number(v)
	}
	return typeset.Plain(prefix + describe(f.x, "x", x) + ", " + describe(f.y, "y", y) + suffix)
}

// Hold returns the layout with its fitted axes kept at the limits they had in
// frames, so that they stay still during a drag.
func Hold(layout figure.Layout, frames []Viewport) figure.Layout {
	return layout.Map(func(f *figure.Figure) figure.Layout {
		for _, frame := range frames {
			if frame.Figure.ID == f.ID && !f.Bare && len(f.Images) == 0 && frame.x.Log == f.X.Log && frame.y.Log == f.Y.Log {
				held := *f
				if f.X.Min == f.X.Max {
					held.X.Min, held.X.Max = frame.x.Min, frame.x.Max
				}
				if f.Y.Min == f.Y.Max {
					held.Y.Min, held.Y.Max = frame.y.Min, frame.y.Max
				}
				return &held
			}
		}
		return f
	})
}
