package render

import (
	"image"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
)

// Viewport records where a figure was drawn, to relate the pointer to its data.
// Like every vg coordinate, y points up.
type Viewport struct {
	Figure *figure.Figure
	// Cell holds the whole figure.
	Cell vg.Rectangle
	// Data is the area inside the axes.
	Data vg.Rectangle
	// x and y are the axes as drawn, and wholeX and wholeY as they are before any zoom.
	x      scale
	y      scale
	wholeX scale
	wholeY scale
	// grid is the columns and rows of tiles or of a table.
	grid image.Point
}

// ViewportAt returns the viewport whose cell holds a point.
func ViewportAt(views []Viewport, at vg.Point) (Viewport, bool) {
	for _, v := range views {
		if contains(v.Cell, at) {
			return v, true
		}
	}
	return Viewport{}, false
}

// Holds reports whether a point is inside the axes.
func (v Viewport) Holds(at vg.Point) bool { return contains(v.Data, at) }

// Inside returns the nearest point that is inside the axes.
func (v Viewport) Inside(at vg.Point) vg.Point { return clampPoint(at, v.Data) }

// place returns where a data point is drawn. Far points are pulled in, to keep clipping exact.
func (v Viewport) place(x, y float64) (at vg.Point, ok bool) {
	const far = 1e4
	across := v.x.fraction(x)
	up := v.y.fraction(y)
	size := v.Data.Size()
	offset := vg.Point{
		X: size.X * vg.Length(clamp(across, -far, far)),
		Y: size.Y * vg.Length(clamp(up, -far, far)),
	}
	return v.Data.Min.Add(offset), finite(across) && finite(up)
}

// Fractions returns how far across and down the data area a point is.
func (v Viewport) Fractions(at vg.Point) (across, down float64) {
	at = clampPoint(at, v.Data)
	size := v.Data.Size()
	across = float64((at.X - v.Data.Min.X) / size.X)
	down = float64((v.Data.Max.Y - at.Y) / size.Y)
	return across, down
}

func (v Viewport) data(at vg.Point) (x, y float64) {
	across, down := v.Fractions(at)
	return v.x.value(across), v.y.value(1 - down)
}

// whole returns where the data area would lie if none of it were cut off by the zoom.
func (v Viewport) whole() vg.Rectangle {
	zoom := v.Figure.Zoom
	size := v.Data.Size().Scale(vg.Length(1 / zoom.Shown()))
	left := v.Data.Min.X - size.X*vg.Length(zoom.Left)
	top := v.Data.Max.Y + size.Y*vg.Length(zoom.Top)
	return rect(left, top-size.Y, left+size.X, top)
}

// cell returns where tile or table row i is drawn.
func (v Viewport) cell(i int) vg.Rectangle {
	whole := v.whole()
	width := whole.Size().X / vg.Length(v.grid.X)
	height := whole.Size().Y / vg.Length(v.grid.Y)
	left := whole.Min.X + width*vg.Length(i%v.grid.X)
	top := whole.Max.Y - height*vg.Length(i/v.grid.X)
	return rect(left, top-height, left+width, top)
}

// index returns the tile or table row under a point.
func (v Viewport) index(at vg.Point) (int, bool) {
	across, down := v.Figure.Zoom.Whole(v.Fractions(at))
	row := min(int(down*float64(v.grid.Y)), v.grid.Y-1)
	column := min(int(across*float64(v.grid.X)), v.grid.X-1)
	i := row*v.grid.X + column
	pastLastTile := v.Figure.Tiles != nil && i >= v.Figure.Tiles.Patches.Rows
	return i, i >= 0 && !pastLastTile
}

func (v Viewport) pointerCoordinates(at vg.Point) (x, y float64) {
	if v.Figure.Bare {
		return v.Figure.Zoom.Whole(v.Fractions(at))
	}
	return v.data(at)
}

// Pointer returns the binding that takes a gesture starting at a point.
func (v Viewport) Pointer(at vg.Point) (nearest figure.Pointer, found bool) {
	if !contains(v.Data, at) {
		return nearest, false
	}
	x, y := v.pointerCoordinates(at)
	best := math.Inf(1)
	for _, pointer := range v.Figure.Pointers {
		d := math.Hypot(pointer.At[0]-x, pointer.At[1]-y)
		if d < best {
			nearest = pointer
			found = true
			best = d
		}
	}
	return nearest, found
}

// Gesture returns the numbers that dragging from one point to another sets.
// None, with ok true, asks for the parameter's default.
func (v Viewport) Gesture(gesture figure.Gesture, from, to vg.Point) (numbers []float64, ok bool) {
	const click = 4
	x0, y0 := v.pointerCoordinates(from)
	x1, y1 := v.pointerCoordinates(to)
	narrow := math.Abs(float64(to.X-from.X)) < click
	flat := math.Abs(float64(to.Y-from.Y)) < click
	switch {
	case gesture == figure.PickX:
		return []float64{x1}, true
	case gesture == figure.PickPoint:
		return []float64{x1, y1}, true
	case gesture == figure.PickIndex:
		i, ok := v.index(to)
		return []float64{float64(i)}, ok
	case gesture == figure.SelectX && !narrow:
		return []float64{min(x0, x1), max(x0, x1)}, true
	case gesture == figure.SelectBox && !narrow && !flat:
		return []float64{min(x0, x1), min(y0, y1), math.Abs(x1 - x0), math.Abs(y1 - y0)}, true
	}
	return nil, true
}

// Hold returns the layout with its fitted axes kept at the limits they had in
// views, so that they stay still during a drag.
func Hold(layout figure.Layout, views []Viewport) figure.Layout {
	return layout.Map(func(f *figure.Figure) figure.Layout {
		at := slices.IndexFunc(views, func(v Viewport) bool { return v.Figure.ID == f.ID })
		if at < 0 {
			return f
		}
		v, held := views[at], *f
		if f.Hint != v.Figure.Hint { // Other words would move the figure under the pointer.
			held.Hint = v.Figure.Hint
			held.Caption = v.Figure.Caption
		}
		if !f.Bare && len(f.Images) == 0 && v.x.Log == f.X.Log && v.y.Log == f.Y.Log {
			held.X = heldAt(f.X, v.wholeX)
			held.Y = heldAt(f.Y, v.wholeY)
		}
		return &held
	})
}

func heldAt(axis figure.Axis, s scale) figure.Axis {
	if axis.Min == axis.Max {
		axis.Min, axis.Max = s.Min, s.Max
	}
	return axis
}
