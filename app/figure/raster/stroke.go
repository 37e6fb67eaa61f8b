package raster

import (
	"image"
	"math"
	"sync"

	"gonum.org/v1/plot/vg"

	"peel/app/figure/pen"
)

// strokeMask collects a path's coverage, so that overlapping segments blend
// once. It is all zero between strokes.
type strokeMask struct {
	cover   []uint8
	touched []image.Point
}

var strokeMasks = sync.Pool{New: func() any { return new(strokeMask) }}

// Stroke implements vg.Canvas, with round joins and ends.
func (c *Canvas) Stroke(path vg.Path) {
	if c.Width <= 0 {
		return
	}
	mask, bounds := strokeMasks.Get().(*strokeMask), c.img.Rect
	size := bounds.Dx() * bounds.Dy()
	if len(mask.cover) < size {
		mask.cover = make([]uint8, size)
	}
	width := c.Width * c.Density()
	for _, line := range c.Polylines(path) {
		if len(line) == 2 && len(c.Dashes) == 0 && c.rule(line[0], line[1], width) {
			continue
		}
		c.dash(line, func(a, b pen.Point) { c.coverSegment(mask, a, b, width/2) })
	}
	for _, p := range mask.touched {
		cover := &mask.cover[(p.Y-bounds.Min.Y)*bounds.Dx()+p.X-bounds.Min.X]
		c.blend(p.X, p.Y, *cover)
		*cover = 0
	}
	mask.touched = mask.touched[:0]
	strokeMasks.Put(mask)
}

// rule draws a level or upright line on whole pixels, which keeps axes crisp.
func (c *Canvas) rule(a, b pen.Point, width float64) bool {
	if a.X != b.X && a.Y != b.Y {
		return false
	}
	half := max(math.Round(width), 1) / 2
	c.fillRect(rounded(
		pen.Point{X: min(a.X, b.X) - half, Y: min(a.Y, b.Y) - half},
		pen.Point{X: max(a.X, b.X) + half, Y: max(a.Y, b.Y) + half},
	))
	return true
}

// dash calls segment for every inked piece of a polyline.
func (c *Canvas) dash(line []pen.Point, segment func(a, b pen.Point)) {
	index, left := 0, math.Inf(1)
	if len(c.Dashes) > 0 {
		left = float64(c.Dashes[0]) * c.Density()
	}
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		for length > left {
			cut := pen.Point{X: a.X + (b.X-a.X)*left/length, Y: a.Y + (b.Y-a.Y)*left/length}
			if index%2 == 0 {
				segment(a, cut)
			}
			a, length, index = cut, length-left, index+1
			left = float64(c.Dashes[index%len(c.Dashes)]) * c.Density()
		}
		left -= length
		if index%2 == 0 {
			segment(a, b)
		}
	}
}

func (c *Canvas) coverSegment(mask *strokeMask, a, b pen.Point, radius float64) {
	dx, dy, reach := b.X-a.X, b.Y-a.Y, radius+0.5
	inverse := 1 / max(dx*dx+dy*dy, 1e-12)
	r, bounds := c.around([]pen.Point{a, b}, reach), c.img.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		py, lo, hi := float64(y)+0.5-a.Y, r.Min.X, r.Max.X
		if math.Abs(dy) > 1 { // Visit only the pixels near where the line crosses this row.
			x0, x1 := a.X+dx*(py-reach)/dy, a.X+dx*(py+reach)/dy
			lo, hi = max(lo, int(min(x0, x1)-reach)), min(hi, int(max(x0, x1)+reach)+1)
		}
		row := mask.cover[(y-bounds.Min.Y)*bounds.Dx():]
		for x := lo; x < hi; x++ {
			px := float64(x) + 0.5 - a.X
			t := min(max((px*dx+py*dy)*inverse, 0), 1)
			ex, ey := px-t*dx, py-t*dy
			if cover, old := coverage(radius, ex*ex+ey*ey), &row[x-bounds.Min.X]; cover > *old {
				if *old == 0 {
					mask.touched = append(mask.touched, image.Pt(x, y))
				}
				*old = cover
			}
		}
	}
}
