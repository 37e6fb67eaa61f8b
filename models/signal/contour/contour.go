// Package contour traces the outlines of the parts of a plane above a level, by
// marching squares.
package contour

import (
	"image"

	"peel/models/signal/plane"
)

// Loop is a closed outline, whose last point repeats its first. Pixel (x, y) is
// at the point (x, y).
type Loop struct {
	X []float64
	Y []float64
}

// Trace returns the outline of every region of p above level, and of every hole
// in one. A region that meets the border is closed along it.
func Trace(p plane.Plane, level float32) (loops []Loop) {
	t := tracer{
		Plane:  p,
		bounds: image.Rect(0, 0, p.W, p.H),
		level:  level,
		passed: make([]bool, len(p.Pix)),
	}
	// Every loop passes to the left of some pixel above the level.
	for i, v := range p.Pix {
		if v <= level || t.passed[i] {
			continue
		}
		start := image.Pt(i%p.W, i/p.W)
		if !t.above(start.Add(left)) {
			loops = append(loops, t.follow(start))
		}
	}
	return loops
}

var left = image.Pt(-1, 0)

type tracer struct {
	plane.Plane
	bounds image.Rectangle
	level  float32
	// passed marks the pixels whose left side is on a loop already.
	passed []bool
}

func (t *tracer) above(at image.Point) bool { return at.In(t.bounds) && t.At(at.X, at.Y) > t.level }

// follow walks round the outline that passes to the left of start.
func (t *tracer) follow(start image.Point) (loop Loop) {
	// The outline crosses between the pixel at in and the one at in + out.
	in, out := start, left
	for {
		share := t.crossing(in, in.Add(out))
		loop.X = append(loop.X, float64(in.X)+share*float64(out.X))
		loop.Y = append(loop.Y, float64(in.Y)+share*float64(out.Y))
		if out == left {
			i := in.Y*t.W + in.X
			if t.passed[i] {
				return loop
			}
			t.passed[i] = true
		}
		ahead := image.Pt(-out.Y, out.X)
		next := in.Add(ahead)
		diagonal := next.Add(out)
		switch {
		case !t.above(next): // an outer corner
			out = ahead
		case !t.above(diagonal): // straight on
			in = next
		default: // an inner corner
			in = diagonal
			out = ahead.Mul(-1)
		}
	}
}

// crossing returns how far the level lies from one pixel towards the next, or 0 at the border.
func (t *tracer) crossing(inside, outside image.Point) float64 {
	if !outside.In(t.bounds) {
		return 0
	}
	high := t.At(inside.X, inside.Y)
	low := t.At(outside.X, outside.Y)
	return float64((high - t.level) / (high - low))
}
