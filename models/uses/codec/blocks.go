// Package codec is a transform coder: it cuts an image into 8×8 blocks, turns
// each by an orthonormal basis, and rounds every coefficient to a multiple of
// one step (Ahmed, Natarajan & Rao 1974).
//
// The rate is what an ideal entropy coder would spend with one table for each
// coefficient. The tables and the basis are not counted.
package codec

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// Side is the width of a block, and Size its number of pixels.
const (
	Side = 8
	Size = Side * Side
)

// DCT returns the two-dimensional DCT-II basis, one function per row. Row
// Side·v + u is cos(π(x+½)u/Side)·cos(π(y+½)v/Side), scaled to unit length.
func DCT() matrix.Matrix {
	wave := func(frequency, at int) float64 {
		amplitude := math.Sqrt(2.0 / Side)
		if frequency == 0 {
			amplitude = math.Sqrt(1.0 / Side)
		}
		phase := math.Pi * (float64(at) + 0.5) * float64(frequency) / Side
		return amplitude * math.Cos(phase)
	}
	basis := plane.FromFunc(Size, Size, func(pixel, k int) float64 {
		across := wave(k%Side, pixel%Side)
		down := wave(k/Side, pixel/Side)
		return across * down
	})
	return basis.Matrix()
}

// Blocks is an image less its mean, one block per row. Mirroring completes the
// blocks at the borders.
type Blocks struct {
	matrix.Matrix
	layout
}

// layout is what it takes to put blocks back together.
type layout struct {
	w    int
	h    int
	mean float32
	// shift is how far the first block starts to the left of the image, and above it.
	shift int
}

func (l layout) across() int { return (l.shift + l.w + Side - 1) / Side }
func (l layout) down() int   { return (l.shift + l.h + Side - 1) / Side }

// run returns the pixels that a block has in row y of the grid.
func (b Blocks) run(column, y int) *[Side]float32 {
	block := y/Side*b.across() + column
	start := block*Size + y%Side*Side
	return (*[Side]float32)(b.Data[start:])
}

// Cut divides an image into blocks.
func Cut(p plane.Plane) Blocks { return CutShifted(p, 0) }

// OffGrid is a shift that keeps blocks off those of a JPEG, whose coefficients are already rounded.
// It is odd, since a turned photo's grid starts from another corner, and most sides are even.
const OffGrid = 3

// CutShifted is Cut with the grid moved up and to the left.
func CutShifted(p plane.Plane, shift int) Blocks {
	l := layout{w: p.W, h: p.H, mean: float32(stats.Mean(p.Pix)), shift: shift}
	b := Blocks{Matrix: matrix.New(l.across()*l.down(), Size), layout: l}
	padded := p.Pad(shift, shift, Side*l.across(), Side*l.down())
	vector.Affine(padded.Pix, padded.Pix, 1, -l.mean)
	for y := range padded.H {
		for column := range l.across() {
			*b.run(column, y) = [Side]float32(padded.Row(y)[Side*column:])
		}
	}
	return b
}

// Image undoes Cut.
func (b Blocks) Image() plane.Plane {
	p := plane.New(b.w, b.h)
	parallel.Ranges(p.H, 16*Side, func(lo, hi int) {
		row := make([]float32, Side*b.across())
		for y := lo; y < hi; y++ {
			for column := range b.across() {
				dst := (*[Side]float32)(row[Side*column:])
				*dst = *b.run(column, y+b.shift)
			}
			vector.Affine(p.Row(y), row[b.shift:], 1, b.mean)
		}
	})
	return p
}
