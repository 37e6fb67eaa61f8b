package mask

import (
	"image"
	"math"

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
	// Distances are in thirds of a pixel: a step costs 3, and a diagonal one 4 (Borgefors 1986).
	far := int32(3 * ramp)
	weights := m.LeftOut()
	stride := m.w + 2
	distances := make([]int32, stride*(m.h+2))
	for i := range distances {
		distances[i] = far
	}
	for _, way := range [...]int{1, -1} {
		for row := range m.h {
			x, y := 0, row
			if way < 0 {
				x, y = m.w-1, m.h-1-row
			}
			leftOut := weights.Row(y)
			for ; x >= 0 && x < m.w; x += way {
				i := (y+1)*stride + x + 1
				behind := i - way*stride
				straight := min(distances[i-way], distances[behind]) + 3
				diagonal := min(distances[behind-1], distances[behind+1]) + 4
				distances[i] = min(distances[i], straight, diagonal) * int32(1-leftOut[x])
			}
		}
	}

	rise := make([]float32, far+1)
	for d := range rise {
		rise[d] = float32(0.5 - 0.5*math.Cos(math.Pi*float64(d)/float64(far)))
	}
	for y := range m.h {
		row := weights.Row(y)
		for x, d := range distances[(y+1)*stride+1:][:m.w] {
			row[x] = rise[d]
		}
	}
	return weights
}
