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
	mask := strokeMasks.Get().(*strokeMask)
	bounds := c.img.Rect
	size := bounds.Dx() * bounds.Dy()
	if len(mask.cover) < size {
		mask.cover = make([]uint8, size)
	}
	width := c.Width * c.Density()
	for _, line := range c.Polylines(path) {
		if c.isRule(line) {
			c.drawRule(line[0], line[1], width)
			continue
		}
		c.dash(line, func(a, b pen.Point) { c.coverSegment(mask, a, b, width/2) })
	}
	for _, p := range mask.touched {
		i := (p.Y-bounds.Min.Y)*bounds.Dx() + p.X - bounds.Min.X
		c.blend(p.X, p.Y, mask.cover[i])
		mask.cover[i] = 0
	}
	mask.touched = mask.touched[:0]
	strokeMasks.Put(mask)
}

// isRule reports whether a line is one solid piece, level or upright.
func (c *Canvas) isRule(line []pen.Point) bool {
	if len(line) != 2 || len(c.Dashes) > 0 {
		return false
	}
	return line[0].X == line[1].X || line[0].Y == line[1].Y
}

// drawRule draws on whole pixels, which keeps axes crisp.
func (c *Canvas) drawRule(a, b pen.Point, width float64) {
	half := max(math.Round(width), 1) / 2
	topLeft := pen.Point{X: min(a.X, b.X) - half, Y: min(a.Y, b.Y) - half}
	bottomRight := pen.Point{X: max(a.X, b.X) + half, Y: max(a.Y, b.Y) + half}
	c.fillRect(rounded(topLeft, bottomRight))
}

// dash calls segment for every inked piece of a polyline.
func (c *Canvas) dash(line []pen.Point, segment func(a, b pen.Point)) {
	index := 0          // Even entries of the pattern are ink, and odd ones gaps.
	left := math.Inf(1) // How much of that entry remains.
	if len(c.Dashes) > 0 {
		left = c.dashLength(index)
	}
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		for length > left {
			cut := pen.Point{
				X: a.X + (b.X-a.X)*left/length,
				Y: a.Y + (b.Y-a.Y)*left/length,
			}
			if index%2 == 0 {
				segment(a, cut)
			}
			a = cut
			length -= left
			index++
			left = c.dashLength(index)
		}
		left -= length
		if index%2 == 0 {
			segment(a, b)
		}
	}
}

func (c *Canvas) dashLength(index int) float64 {
	return float64(c.Dashes[index%len(c.Dashes)]) * c.Density()
}

// coverSegment adds to the mask the pixels within radius of the segment from a to b.
func (c *Canvas) coverSegment(mask *strokeMask, a, b pen.Point, radius float64) {
	dx, dy := b.X-a.X, b.Y-a.Y
	reach := radius + 0.5
	inverse := 1 / max(dx*dx+dy*dy, 1e-12)
	box := c.around([]pen.Point{a, b}, reach)
	bounds := c.img.Rect
	for y := box.Min.Y; y < box.Max.Y; y++ {
		py := float64(y) + 0.5 - a.Y
		lo, hi := box.Min.X, box.Max.X
		if math.Abs(dy) > 1 { // Visit only the pixels near where the line crosses this row.
			enters := a.X + dx*(py-reach)/dy
			leaves := a.X + dx*(py+reach)/dy
			lo = max(lo, int(min(enters, leaves)-reach))
			hi = min(hi, int(max(enters, leaves)+reach)+1)
		}
		row := mask.cover[(y-bounds.Min.Y)*bounds.Dx():]
		for x := lo; x < hi; x++ {
			px := float64(x) + 0.5 - a.X
			along := min(max((px*dx+py*dy)*inverse, 0), 1) // The segment's nearest point.
			ex, ey := px-along*dx, py-along*dy
			cover := coverage(radius, ex*ex+ey*ey)
			old := &row[x-bounds.Min.X]
			if cover <= *old {
				continue
			}
			if *old == 0 {
				mask.touched = append(mask.touched, image.Pt(x, y))
			}
			*old = cover
		}
	}
}
