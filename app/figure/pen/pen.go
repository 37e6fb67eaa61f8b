// Package pen keeps the drawing state that every vg.Canvas needs, so that a
// canvas has only to draw.
package pen

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Point is a place on the device, with y pointing down.
type Point struct {
	X float64
	Y float64
}

// State is the colour, line style and transform in force.
type State struct {
	Colour color.NRGBA
	Width  float64
	Dashes []vg.Length
	// A user point (x, y) is at origin + x·across + y·up on the device.
	origin Point
	across Point
	up     Point
}

// Pen implements the state-setting half of vg.Canvas.
type Pen struct {
	State
	saved []State
}

// New returns a pen for a device of the given height, with density device
// units to one vg unit.
func New(height, density float64) Pen {
	return Pen{State: State{
		Colour: color.NRGBA{A: 255},
		Width:  1,
		origin: Point{0, height},
		across: Point{density, 0},
		up:     Point{0, -density},
	}}
}

// Device maps a user point to the device.
func (s *State) Device(p vg.Point) Point {
	x, y := float64(p.X), float64(p.Y)
	return Point{
		X: s.origin.X + x*s.across.X + y*s.up.X,
		Y: s.origin.Y + x*s.across.Y + y*s.up.Y,
	}
}

// Across returns the device step for one user unit along x.
func (s *State) Across() Point { return s.across }

// Density returns the device length of one user unit.
func (s *State) Density() float64 { return math.Hypot(s.across.X, s.across.Y) }

// SetLineWidth implements vg.Canvas.
func (p *Pen) SetLineWidth(w vg.Length) { p.Width = float64(w) }

// SetLineDash implements vg.Canvas. The pattern always starts at its beginning.
func (p *Pen) SetLineDash(pattern []vg.Length, _ vg.Length) { p.Dashes = pattern }

// SetColor implements vg.Canvas.
func (p *Pen) SetColor(c color.Color) {
	if c == nil {
		c = color.Black
	}
	p.Colour = color.NRGBAModel.Convert(c).(color.NRGBA)
}

// Rotate implements vg.Canvas.
func (p *Pen) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	a, u := p.across, p.up
	p.across = Point{cos*a.X + sin*u.X, cos*a.Y + sin*u.Y}
	p.up = Point{cos*u.X - sin*a.X, cos*u.Y - sin*a.Y}
}

// Translate implements vg.Canvas.
func (p *Pen) Translate(by vg.Point) { p.origin = p.Device(by) }

// Scale implements vg.Canvas.
func (p *Pen) Scale(x, y float64) {
	p.across = Point{x * p.across.X, x * p.across.Y}
	p.up = Point{y * p.up.X, y * p.up.Y}
}

// Push implements vg.Canvas.
func (p *Pen) Push() { p.saved = append(p.saved, p.State) }

// Pop implements vg.Canvas.
func (p *Pen) Pop() {
	last := len(p.saved) - 1
	p.State = p.saved[last]
	p.saved = p.saved[:last]
}

// Disc reports whether a path is one whole circle, and gives it on the device.
func (s *State) Disc(path vg.Path) (centre Point, radius float64, ok bool) {
	if len(path) != 3 || path[1].Type != vg.ArcComp || path[1].Angle < 2*math.Pi {
		return Point{}, 0, false
	}
	arc := path[1]
	return s.Device(arc.Pos), float64(arc.Radius) * s.Density(), true
}

// Polylines returns a path's straight pieces on the device. Figures use no
// curves but the discs that Disc finds.
func (s *State) Polylines(path vg.Path) [][]Point {
	var lines [][]Point
	for _, part := range path {
		last := len(lines) - 1
		switch {
		case part.Type == vg.MoveComp || last < 0:
			lines = append(lines, []Point{s.Device(part.Pos)})
		case part.Type == vg.CloseComp:
			lines[last] = append(lines[last], lines[last][0])
		default:
			lines[last] = append(lines[last], s.Device(part.Pos))
		}
	}
	return lines
}
