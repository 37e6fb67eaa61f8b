package mask

import (
	"image"
	"math"

	"peel/models/numeric/vector"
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
	// Distance is in thirds of a pixel: 3 for a step, and 4 for a diagonal one (Borgefors 1986).
	// The plane holds how far it falls short of the ramp, first along the rows alone.
	far := 3 * ramp
	near := m.LeftOut()
	vector.Scale(near.Pix, near.Pix, float32(far))
	m.eachRun(func(y, from, to int) {
		run := near.Row(y)[from:to]
		for i := range min(ramp, len(run)) {
			short := float32(far - 3*(i+1))
			if from > 0 && short > run[i] {
				run[i] = short
			}
			if to < m.w && short > run[len(run)-1-i] {
				run[len(run)-1-i] = short
			}
		}
	})
	spare := make([]float32, m.w)
	for y := 1; y < m.h; y++ {
		carry(near.Row(y), near.Row(y-1), spare)
	}
	for y := m.h - 2; y >= 0; y-- {
		carry(near.Row(y), near.Row(y+1), spare)
	}

	rise := make([]float32, far+1)
	for short := range rise {
		rise[short] = float32(0.5 + 0.5*math.Cos(math.Pi*float64(short)/float64(far)))
	}
	for i, short := range near.Pix {
		near.Pix[i] = rise[int(short)]
	}
	return near
}

// carry brings nearness into a row from the one beside it, straight and along both diagonals.
func carry(row, beside, spare []float32) {
	last := len(row) - 1
	vector.Affine(spare, beside, 1, -3)
	vector.Max(row, row, spare)
	vector.Affine(spare, beside, 1, -4)
	vector.Max(row[1:], row[1:], spare[:last])
	vector.Max(row[:last], row[:last], spare[1:])
}
