package render

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure"
)

// symbol is the strokes of a point's sign, in radii from the point.
type symbol struct {
	strokes [][]vg.Point
	// hollow is true of a closed outline, which hides what lies behind it.
	hollow bool
}

// Measured data alone is hollow, and the user's data alone is crossed. Shape
// tells their series apart, so that colour need not.
var (
	recordedSymbols = []symbol{
		outlineOf(20, 1, 0),      // circle
		outlineOf(4, 1.25, 45),   // square
		outlineOf(3, 1.35, 90),   // triangle
		outlineOf(4, 1.3, 0),     // diamond
		outlineOf(3, 1.35, -90),  // triangle, point down
		outlineOf(3, 1.35, 0),    // triangle, point right
		outlineOf(3, 1.35, -180), // triangle, point left
	}
	yourSymbols = []symbol{
		spokesOf(4, 45), // ×
		spokesOf(4, 0),  // +
		spokesOf(6, 90), // star
		spokesOf(3, -90),
		spokesOf(3, 90),
	}
)

// symbolEms is a symbol's radius.
const symbolEms = 0.3

// corners returns n points evenly around a circle, the first at an angle.
func corners(n int, radius, degrees float64) []vg.Point {
	points := make([]vg.Point, n)
	for i := range points {
		turn := degrees/360 + float64(i)/float64(n)
		sin, cos := math.Sincos(2 * math.Pi * turn)
		points[i] = vg.Point{X: vg.Length(radius * cos), Y: vg.Length(radius * sin)}
	}
	return points
}

func outlineOf(sides int, radius, degrees float64) symbol {
	outline := corners(sides, radius, degrees)
	outline = append(outline, outline[0])
	return symbol{strokes: [][]vg.Point{outline}, hollow: true}
}

func spokesOf(n int, degrees float64) (s symbol) {
	for _, tip := range corners(n, 1.4, degrees) {
		s.strokes = append(s.strokes, []vg.Point{{}, tip})
	}
	return s
}

// symbolFor returns the sign of a figure's n-th series with a mark. It has no strokes if the mark uses none.
func symbolFor(mark figure.Mark, n int) symbol {
	switch mark {
	case figure.Recorded:
		return recordedSymbols[n%len(recordedSymbols)]
	case figure.Yours:
		return yourSymbols[n%len(yourSymbols)]
	}
	return symbol{}
}

// path returns the symbol around a point.
func (s symbol) path(at vg.Point, radius vg.Length) (path vg.Path) {
	for _, stroke := range s.strokes {
		path.Move(at.Add(stroke[0].Scale(radius)))
		for _, corner := range stroke[1:] {
			path.Line(at.Add(corner.Scale(radius)))
		}
	}
	if s.hollow {
		path.Close()
	}
	return path
}

func (p painter) drawSymbols(area vg.Rectangle, points []vg.Point, s symbol, size float64, ink color.NRGBA) {
	c := p.area(area)
	radius := symbolEms * p.Em * vg.Length(size)
	line := draw.LineStyle{Color: ink, Width: 0.8 * p.Em * p.Line * vg.Length(math.Sqrt(size))}
	for _, at := range points {
		if !contains(area, at) {
			continue
		}
		path := s.path(at, radius)
		if s.hollow {
			p.SetColor(p.Background)
			p.Fill(path)
		}
		c.SetLineStyle(line)
		p.Stroke(path)
	}
}

// dotted is the style of measured lines and edges, and of nothing else.
func (p painter) dotted(ink color.NRGBA) draw.LineStyle {
	width := 0.8 * p.Em * p.Line
	return draw.LineStyle{
		Color:  ink,
		Width:  width,
		Dashes: []vg.Length{0.7 * width, 2.1 * width},
	}
}
