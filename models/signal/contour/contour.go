// Package contour traces the outlines of the parts of a plane above a level, by
// marching squares.
package contour

import (
	"image"

	"peel/models/signal/plane"
)

// Loop is a closed outline, whose last point repeats its first. Pixel (x, y) is
// at the point (x, y).
type Loop struct{ X, Y []float64 }

// Trace returns the outline of every region of p above level, and of every hole
// in one. A region that meets the border is closed along it.
func Trace(p plane.Plane, level float32) (loops []Loop) {
	bounds := image.Rect(0, 0, p.W, p.H)
	above := func(at image.Point) bool { return at.In(bounds) && p.At(at.X, at.Y) > level }
	// Every loop passes to the left of some pixel above the level.
	left, passed := image.Pt(-1, 0), make([]bool, len(p.Pix))
	for i, v := range p.Pix {
		if v <= level || passed[i] {
			continue
		}
		start := image.Pt(i%p.W, i/p.W)
		if above(start.Add(left)) {
			continue
		}
		var loop Loop
		// The outline crosses between the pixel at in and the one at in + out.
		for in, out := start, left; ; {
			var share float64
			outside := in.Add(out)
			if outside.In(bounds) {
				share = float64((p.At(in.X, in.Y) - level) / (p.At(in.X, in.Y) - p.At(outside.X, outside.Y)))
			}
			loop.X = append(loop.X, float64(in.X)+share*float64(out.X))
			loop.Y = append(loop.Y, float64(in.Y)+share*float64(out.Y))
			if out == left {
				if passed[in.Y*p.W+in.X] {
					break
				}
				passed[in.Y*p.W+in.X] = true
			}
			switch ahead := image.Pt(-out.Y, out.X); {
			case !above(in.Add(ahead)):
				out = ahead
			case !above(in.Add(ahead).Add(out)):
				in = in.Add(ahead)
			default:
				in, out = in.Add(ahead).Add(out), ahead.Mul(-1)
			}
		}
		loops = append(loops, loop)
	}
	return loops
}
