// Package inspect finds what in a picture is not the scene: a frame around it,
// clipped or blank areas in it, and more pixels than its detail needs. It works
// on display values from 0 to 1.
package inspect

import (
	"image"
	"math"

	"peel/models/signal/plane"
)

// level is one grey level of an 8-bit display.
const level = 1.0 / 255

// side is a picture seen from one of its four edges.
type side struct {
	// at returns the pixel at a depth from the edge, and a position along it.
	at     func(depth, along int) float32
	depths int
	along  int
}

func sides(p plane.Plane, r image.Rectangle) (left, right, top, bottom side) {
	left = side{func(d, a int) float32 { return p.At(r.Min.X+d, r.Min.Y+a) }, r.Dx(), r.Dy()}
	right = side{func(d, a int) float32 { return p.At(r.Max.X-1-d, r.Min.Y+a) }, r.Dx(), r.Dy()}
	top = side{func(d, a int) float32 { return p.At(r.Min.X+a, r.Min.Y+d) }, r.Dy(), r.Dx()}
	bottom = side{func(d, a int) float32 { return p.At(r.Min.X+a, r.Max.Y-1-d) }, r.Dy(), r.Dx()}
	return left, right, top, bottom
}

// differing returns the share of a line, from lo to hi, that is further than
// tolerance from the grey in the middle of the edge.
func (s side) differing(depth, lo, hi int, tolerance float64) float64 {
	grey := s.at(0, s.along/2)
	count := 0
	for a := lo; a < hi; a++ {
		if math.Abs(float64(s.at(depth, a)-grey)) > tolerance {
			count++
		}
	}
	return float64(count) / float64(hi-lo)
}

// jumping returns the share of a line, from lo to hi, that is further than
// tolerance from the line two before it. In a smooth gradient none is.
func (s side) jumping(depth, lo, hi int, tolerance float64) float64 {
	count := 0
	for a := lo; a < hi; a++ {
		if math.Abs(float64(s.at(depth, a)-s.at(max(depth-2, 0), a))) > tolerance {
			count++
		}
	}
	return float64(count) / float64(hi-lo)
}

// A line is of one grey if no more than specks of it are further than grain from that.
const (
	grain  = 2.5 * level
	specks = 0.02
)

// A frame ends where at least sudden of a line is further than step from its grey.
const (
	step   = 12 * level
	sudden = 0.35
)

// plainDepth counts the lines from the edge that are all of one grey.
func (s side) plainDepth() (depth int) {
	for depth < s.depths && s.differing(depth, 0, s.along, grain) <= specks {
		depth++
	}
	return depth
}

// border returns the width of the frame on this side, or 0. A frame ends in a
// straight step along most of the picture, from lo to hi. A plain sky fades, or
// ends raggedly.
func (s side) border(plain, lo, hi int) int {
	// JPEG rings for a block before the step, and resampling for a few lines after it.
	const ringing, smear = 10, 2
	if plain == 0 || s.striped() {
		return 0
	}
	for depth := plain; depth < min(plain+ringing, s.depths); depth++ {
		before := s.differing(max(depth-2, 0), lo, hi, step)
		if s.differing(depth, lo, hi, step)-before < sudden || s.jumping(depth, lo, hi, step/2) < sudden {
			continue
		}
		if s.startsWriting(depth, lo, hi) {
			return 0
		}
		if depth == plain && s.differing(depth-1, lo, hi, level/100) == 0 {
			return depth + 1 // The edge is clean, and only this line can be a blend.
		}
		return depth + smear
	}
	return 0
}

// striped reports whether every line is of one grey, as in a grating, which has nothing inside to frame.
func (s side) striped() bool {
	for depth := range s.depths {
		line := side{at: func(_, along int) float32 { return s.at(depth, along) }, along: s.along}
		if line.differing(0, 0, s.along, grain) > specks {
			return false
		}
	}
	return true
}

// startsWriting tells text from a picture. Its step never fills a line, and the ground soon comes back.
func (s side) startsWriting(depth, lo, hi int) bool {
	const (
		tallestText = 48
		filled      = 0.95
	)
	for line := depth; line < min(depth+tallestText, depth+s.depths/4, s.depths); line++ {
		ink := s.differing(line, lo, hi, step)
		if ink >= filled {
			return false
		}
		if ink < sudden/2 {
			return true
		}
	}
	return false
}

// Frame returns the part of a picture that lies inside its uniform borders: a
// mat, a canvas or letterbox bars, one within another, and after JPEG compression.
func Frame(p plane.Plane) image.Rectangle {
	const mostFrames = 3
	inner := image.Rect(0, 0, p.W, p.H)
	for range mostFrames {
		next := withinBorder(p, inner)
		if next == inner {
			break
		}
		inner = next
	}
	return inner
}

func withinBorder(p plane.Plane, r image.Rectangle) image.Rectangle {
	const leastSide = 16
	left, right, top, bottom := sides(p, r)
	fromLeft := left.plainDepth()
	fromRight := right.plainDepth()
	fromTop := top.plainDepth()
	fromBottom := bottom.plainDepth()
	xEnd := r.Dx() - fromRight
	yEnd := r.Dy() - fromBottom
	if xEnd-fromLeft < leastSide || yEnd-fromTop < leastSide {
		return r
	}
	inner := r
	inner.Min.X += left.border(fromLeft, fromTop, yEnd)
	inner.Max.X -= right.border(fromRight, fromTop, yEnd)
	inner.Min.Y += top.border(fromTop, fromLeft, xEnd)
	inner.Max.Y -= bottom.border(fromBottom, fromLeft, xEnd)
	if min(inner.Dx(), inner.Dy()) < leastSide {
		return r
	}
	return inner
}
