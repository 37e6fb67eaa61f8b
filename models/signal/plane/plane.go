// Package plane is the grey float32 image that every model works on.
package plane

import (
	"image"
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
)

// Plane is a W×H image stored row by row, top first, with no gaps.
type Plane struct {
	W   int
	H   int
	Pix []float32
}

// New returns a zero plane.
func New(w, h int) Plane { return Plane{w, h, make([]float32, w*h)} }

// FromFunc returns the plane whose pixel (x, y) is value(x, y).
func FromFunc(w, h int, value func(x, y int) float64) Plane {
	p := New(w, h)
	for y := range h {
		for x := range w {
			p.Pix[y*w+x] = float32(value(x, y))
		}
	}
	return p
}

// FromMatrix views m as a plane, copying only if its rows have gaps.
func FromMatrix(m matrix.Matrix) Plane {
	if m.Stride != m.Cols {
		m = m.Clone()
	}
	return Plane{m.Cols, m.Rows, m.Data}
}

// Matrix views p as a matrix.
func (p Plane) Matrix() matrix.Matrix { return matrix.View(p.H, p.W, p.Pix) }

// At returns pixel (x, y).
func (p Plane) At(x, y int) float32 { return p.Pix[y*p.W+x] }

// Set stores v in pixel (x, y).
func (p Plane) Set(x, y int, v float32) { p.Pix[y*p.W+x] = v }

// Row returns row y, sharing its pixels.
func (p Plane) Row(y int) []float32 { return p.Pix[y*p.W:][:p.W:p.W] }

// Clone returns a copy.
func (p Plane) Clone() Plane { return Plane{p.W, p.H, slices.Clone(p.Pix)} }

// Crop returns a copy of r, which must lie inside p.
func (p Plane) Crop(r image.Rectangle) Plane {
	const pixelsEach = 1 << 18 // Most of the time of a large copy goes into mapping fresh memory.
	block := p.Matrix().Block(r.Min.Y, r.Min.X, r.Dy(), r.Dx())
	part := New(r.Dx(), r.Dy())
	parallel.Ranges(part.H, pixelsEach/max(part.W, 1)+1, func(lo, hi int) {
		for y := lo; y < hi; y++ {
			copy(part.Row(y), block.Row(y))
		}
	})
	return part
}

// Trim returns a copy without border pixels on each side.
func (p Plane) Trim(border int) Plane {
	return p.Crop(image.Rect(border, border, p.W-border, p.H-border))
}

// Centre returns a copy of the middle w×h pixels, or of as many as there are.
func (p Plane) Centre(w, h int) Plane {
	w = min(w, p.W)
	h = min(h, p.H)
	left := (p.W - w) / 2
	top := (p.H - h) / 2
	return p.Crop(image.Rect(left, top, left+w, top+h))
}

// Paste copies part into p with its corner at a point, and returns p. It must fit.
func (p Plane) Paste(part Plane, at image.Point) Plane {
	for y := range part.H {
		copy(p.Row(at.Y + y)[at.X:], part.Row(y))
	}
	return p
}

// Pad returns a w×h plane with p's corner at (left, top), mirrored beyond its
// borders without repeating the edge pixel.
func (p Plane) Pad(left, top, w, h int) Plane {
	padded := New(w, h)
	for y := range h {
		src := p.Row(mirror(y-top, p.H))
		dst := padded.Row(y)
		copy(dst[left:], src)
		for x := range left {
			dst[x] = src[mirror(x-left, p.W)]
		}
		for x := left + p.W; x < w; x++ {
			dst[x] = src[mirror(x-left, p.W)]
		}
	}
	return padded
}

// mirror folds any index into 0 … n−1.
func mirror(i, n int) int {
	period := max(2*n-2, 1)
	i = (i%period + period) % period
	if i >= n {
		return period - i
	}
	return i
}
