package wavelet

import (
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// The 9/7 wavelet as four lifting steps (Daubechies & Sweldens 1998). Its gain makes it nearly orthonormal.
var lifts = [4]float32{-1.586134342, -0.05298011854, 0.8829110762, 0.4435068522}

const lowGain = 1.149604398

// Orientations is the number of bands at each scale: horizontal, vertical and diagonal detail.
const Orientations = 3

// Level is the bands of one scale. Beside an image's odd side they differ by a pixel, and some may be empty.
type Level [Orientations]plane.Plane

// Bands is an image's wavelet transform, halved until one value is left.
type Bands struct {
	// Levels run from fine to coarse.
	Levels []Level
	Low    float32
}

// newBands returns the transform of a black w×h image.
func newBands(w, h int) (b Bands) {
	for ; w > 1 || h > 1; w, h = (w+1)/2, (h+1)/2 {
		b.Levels = append(b.Levels, Level{
			plane.New((w+1)/2, h/2),
			plane.New(w/2, (h+1)/2),
			plane.New(w/2, h/2),
		})
	}
	return b
}

// Analyse transforms an image of any size, mirrored at its borders.
func Analyse(p plane.Plane) (b Bands) {
	for p.W > 1 || p.H > 1 {
		var level Level
		low, high := split(transposed(p))
		p, level[0] = split(transposed(low))
		level[1], level[2] = split(transposed(high))
		b.Levels = append(b.Levels, level)
	}
	b.Low = p.Pix[0]
	return b
}

// Image undoes Analyse.
func (b Bands) Image() plane.Plane {
	p := plane.Plane{W: 1, H: 1, Pix: []float32{b.Low}}
	for i := len(b.Levels) - 1; i >= 0; i-- {
		level := b.Levels[i]
		low := transposed(merge(p, level[0]))
		high := transposed(merge(level[1], level[2]))
		p = transposed(merge(low, high))
	}
	return p
}

func transposed(p plane.Plane) plane.Plane {
	if len(p.Pix) == 0 {
		return plane.New(p.H, p.W)
	}
	return plane.FromMatrix(p.Matrix().Transposed())
}

// split filters down the columns, where each step is a sum of whole rows.
func split(p plane.Plane) (low, high plane.Plane) {
	low, high = plane.New(p.W, (p.H+1)/2), plane.New(p.W, p.H/2)
	halves := [2]plane.Plane{low, high}
	for y := range p.H {
		copy(halves[y%2].Row(y/2), p.Row(y))
	}
	for step, weight := range lifts {
		lift(low, high, step, weight)
	}
	vector.Scale(low.Pix, low.Pix, lowGain)
	vector.Scale(high.Pix, high.Pix, 1/lowGain)
	return low, high
}

// merge undoes split.
func merge(low, high plane.Plane) plane.Plane {
	low, high = low.Clone(), high.Clone()
	vector.Scale(low.Pix, low.Pix, 1/lowGain)
	vector.Scale(high.Pix, high.Pix, lowGain)
	for step := len(lifts) - 1; step >= 0; step-- {
		lift(low, high, step, -lifts[step])
	}
	p := plane.New(low.W, low.H+high.H)
	halves := [2]plane.Plane{low, high}
	for y := range p.H {
		copy(p.Row(y), halves[y%2].Row(y/2))
	}
	return p
}

// lift adds to each row of one half the two rows of the other that lay beside it.
func lift(low, high plane.Plane, step int, weight float32) {
	if high.H == 0 {
		return
	}
	to, from := high, low
	behind := step % 2
	if behind == 1 {
		to, from = low, high
	}
	for y := range to.H {
		vector.AddScaled(to.Row(y), from.Row(max(y-behind, 0)), weight)
		vector.AddScaled(to.Row(y), from.Row(min(y-behind+1, from.H-1)), weight)
	}
}
