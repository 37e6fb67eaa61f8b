package mask

import (
	"image"
	"math"
	"slices"

	"peel/models/signal/plane"
)

// Plane is a plane, of which only some pixels are measured.
type Plane struct {
	plane.Plane
	Kept Mask
}

// On pairs the mask with a plane of its size.
func (m Mask) On(p plane.Plane) Plane { return Plane{p, m} }

// Values returns the kept pixels, as Select does.
func (p Plane) Values() []float32 { return p.Kept.Select(p.Plane) }

// WithValues is the inverse of Values: the plane with other values in its kept pixels.
func (p Plane) WithValues(values []float32) Plane {
	if p.Kept.Whole() {
		p.Pix = values
		return p
	}
	p.Plane = p.Clone()
	p.Kept.eachRun(func(y, from, to int) {
		values = values[copy(p.Row(y)[from:to], values):]
	})
	return p
}

// Crop returns a part of the plane, with its part of the mask.
func (p Plane) Crop(r image.Rectangle) Plane { return Plane{p.Plane.Crop(r), p.Kept.Crop(r)} }

// Trim returns the plane without border pixels on each side.
func (p Plane) Trim(border int) Plane { return p.Crop(image.Rect(0, 0, p.W, p.H).Inset(border)) }

// Centre returns the middle of the plane, at most w×h.
func (p Plane) Centre(w, h int) Plane {
	if w >= p.W && h >= p.H {
		return p
	}
	size := image.Pt(min(w, p.W), min(h, p.H))
	corner := image.Pt(p.W, p.H).Sub(size).Div(2)
	return p.Crop(image.Rectangle{Min: corner, Max: corner.Add(size)})
}

// Tight returns the smallest part of the plane that has all its kept pixels.
func (p Plane) Tight() Plane {
	if p.Kept.Whole() {
		return p
	}
	var extent image.Rectangle
	cols, rows := Grid(p.W, p.H)
	for row := range rows {
		for col := range cols {
			if p.Kept.keepsCell(col, row) {
				extent = extent.Union(cellBounds(col, row))
			}
		}
	}
	extent = extent.Intersect(image.Rect(0, 0, p.W, p.H))
	if extent.Empty() || extent.Size() == image.Pt(p.W, p.H) {
		return p
	}
	return p.Crop(extent)
}

// Fade returns weights that are 0 where pixels are left out, and rise along a
// raised cosine to 1 at ramp pixels from there. It is empty if all are kept.
func (m Mask) Fade(ramp int) plane.Plane {
	if m.Whole() {
		return plane.Plane{}
	}
	// Distances are in thirds of a pixel, and have a margin of one pixel.
	far := int32(3 * ramp)
	stride := m.w + 2
	distances := slices.Repeat([]int32{far}, stride*(m.h+2))
	for y := range m.h {
		clear(distances[(y+1)*stride+1:][:m.w])
	}
	m.eachRun(func(y, from, to int) { copy(distances[(y+1)*stride+1:][from:to], distances[:stride]) })
	for range 2 {
		sweep(distances, stride)
		slices.Reverse(distances)
	}

	rise := make([]float32, far+1)
	for d := range rise {
		rise[d] = float32(0.5 - 0.5*math.Cos(math.Pi*float64(d)/float64(far)))
	}
	weights := plane.New(m.w, m.h)
	for y := range m.h {
		row := weights.Row(y)
		for x, d := range distances[(y+1)*stride+1:][:len(row)] {
			row[x] = rise[d]
		}
	}
	return weights
}

// sweep carries distances down and to the right, at 3 for a step and 4 for a diagonal one (Borgefors 1986).
func sweep(distances []int32, stride int) {
	for start := stride; start+stride < len(distances); start += stride {
		above := distances[start-stride:][:stride]
		row := distances[start:][:stride]
		left := row[0]
		for x := 1; x < stride-1; x++ {
			fromAbove := min(row[x], above[x]+3, min(above[x-1], above[x+1])+4)
			left = min(fromAbove, left+3)
			row[x] = left
		}
	}
}
