package figure

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Picture shows a plane in grey, from black at lo to white at hi. Series drawn
// over it are in pixels from the top left corner.
func Picture(id, title string, p plane.Plane, lo, hi float64) *Figure {
	w, h := float64(p.W), float64(p.H)
	img := Image{
		Plane: p,
		Box:   Box{Right: w, Bottom: h},
		Lo:    lo,
		Hi:    hi,
	}
	return &Figure{
		ID:     id,
		Title:  title,
		Bare:   true,
		Aspect: w / h,
		X:      Axis{Max: w},
		Y:      Axis{Min: h},
		Images: []Image{img},
	}
}

// ColourPicture shows display-encoded red, green and blue, each from 0 to 1.
func ColourPicture(id, title string, rgb [3]plane.Plane) *Figure {
	f := Picture(id, title, rgb[1], 0, 1)
	f.Images[0].Colour = rgb
	return f
}

// SignedPicture shows a zero-mean plane, with black and white at three times its RMS.
func SignedPicture(id, title string, p plane.Plane) *Figure {
	limit := 3 * stats.RMS(p.Pix)
	return Picture(id, title, p, -limit, limit)
}

// TileGrid shows each row of patches as a side×side tile.
func TileGrid(id, title string, patches matrix.Matrix, side int) *Figure {
	return &Figure{
		ID:    id,
		Title: title,
		Bare:  true,
		Tiles: &Tiles{Patches: patches, W: side, H: side},
	}
}

// ColourTileGrid shows each row of patches as a side×side tile, with zero as mid
// grey. A row is the tile's red pixels, then its green, then its blue.
func ColourTileGrid(id, title string, patches matrix.Matrix, side int) *Figure {
	f := TileGrid(id, title, patches, side)
	f.Tiles.Colour = true
	return f
}

// TextTable shows a table.
func TextTable(id, title string, header []string, rows [][]string) *Figure {
	return &Figure{
		ID:    id,
		Title: title,
		Bare:  true,
		Table: &Table{Header: header, Rows: rows},
	}
}

// Polar returns a polar grid out to radius, with 0° to the right. Add
// PolarSeries to it, and say in its Caption what the radius measures.
func Polar(id, title string, radius float64) *Figure {
	across := Axis{Min: -1.4 * radius, Max: 1.4 * radius}
	up := Axis{Min: -1.25 * radius, Max: 1.25 * radius}
	f := &Figure{
		ID:     id,
		Title:  title,
		Bare:   true,
		Aspect: across.Max / up.Max,
		X:      across,
		Y:      up,
	}
	addGridLine := func(s Series) {
		s.Ink = Muted
		s.Size = 0.3
		s.Guide = true
		f.Series = append(f.Series, s)
	}
	addGridLine(Ellipse(0, 0, radius, radius, 0))
	addGridLine(Ellipse(0, 0, radius/2, radius/2, 0))
	for degrees := 0; degrees < 360; degrees += 45 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		addGridLine(Series{
			X: []float64{0, radius * cos},
			Y: []float64{0, radius * sin},
		})
		if degrees%90 == 0 {
			f.Labels = append(f.Labels, Label{
				X:    1.2 * radius * cos,
				Y:    1.13 * radius * sin,
				Text: fmt.Sprintf("%d°", degrees),
				Ink:  Muted,
			})
		}
	}
	return f
}

// PolarSeries returns the closed curve through the given angles and radii.
func PolarSeries(name string, degrees, radii []float64) Series {
	s := Series{Name: name, Mark: Polygon}
	for i, r := range radii {
		sin, cos := math.Sincos(degrees[i] * math.Pi / 180)
		s.X = append(s.X, r*cos)
		s.Y = append(s.Y, r*sin)
	}
	return s
}

// Ellipse returns an outline with semi-axes a and b, turned by angle radians.
func Ellipse(x, y, a, b, angle float64) Series {
	var s Series
	sin, cos := math.Sincos(angle)
	for _, t := range Linspace(0, 2*math.Pi, 65) {
		u := a * math.Cos(t)
		v := b * math.Sin(t)
		s.X = append(s.X, x+u*cos-v*sin)
		s.Y = append(s.Y, y+u*sin+v*cos)
	}
	return s
}

// Outline returns a rectangle to draw over a picture.
func Outline(x, y, w, h float64) Series {
	return Series{
		X:     []float64{x, x + w, x + w, x, x},
		Y:     []float64{y, y, y + h, y + h, y},
		Ink:   Orange,
		Guide: true,
	}
}

// Marker returns one large dot, which shows the current value on a curve.
func Marker(x, y float64) Series {
	return Series{
		X:     []float64{x},
		Y:     []float64{y},
		Mark:  Dots,
		Ink:   Plain,
		Size:  1.6,
		Guide: true,
	}
}

// Curve returns the line of f over xs.
func Curve(name string, xs []float64, f func(x float64) float64) Series {
	ys := make([]float64, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return Series{Name: name, X: xs, Y: ys}
}

// Styled returns s with another mark and ink.
func (s Series) Styled(mark Mark, ink Ink) Series {
	s.Mark = mark
	s.Ink = ink
	return s
}

// Linspace returns n evenly spaced values from lo to hi.
func Linspace(lo, hi float64, n int) []float64 {
	return floats.Span(make([]float64, n), lo, hi)
}

// Logspace returns n values from lo to hi with equal ratios.
func Logspace(lo, hi float64, n int) []float64 {
	return floats.LogSpan(make([]float64, n), lo, hi)
}

// TicksAt labels each value with a format such as "%g°".
func TicksAt(format string, values ...float64) []Tick {
	ticks := make([]Tick, len(values))
	for i, v := range values {
		ticks[i] = Tick{At: v, Label: fmt.Sprintf(format, v)}
	}
	return ticks
}

// Categories returns an axis with the names at 0, 1, 2 and so on.
func Categories(label string, names ...string) Axis {
	axis := Axis{
		Label: label,
		Named: true,
		Min:   -0.6,
		Max:   float64(len(names)) - 0.4,
	}
	for i, name := range names {
		axis.Ticks = append(axis.Ticks, Tick{At: float64(i), Label: name})
	}
	return axis
}
