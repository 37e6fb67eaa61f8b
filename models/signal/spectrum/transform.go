// Package spectrum measures an image's power spectrum, and makes images with a
// chosen one. Frequencies are in cycles per pixel on both axes.
//
// Photographs have power near 1/f^α with α ≈ 2 (Field 1987; Ruderman & Bialek
// 1994), as scale invariance predicts.
package spectrum

import (
	"math"

	"peel/models/numeric/curve"
	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Transform is the Fourier transform of a W×H image: the columns of
// non-negative horizontal frequency, as fourier.RealFFT gives them.
type Transform struct {
	W int
	H int
	fourier.Complex
}

// Forward transforms an image.
func Forward(p plane.Plane) Transform {
	return Transform{W: p.W, H: p.H, Complex: fourier.RealFFT(p.Matrix())}
}

// Image returns the image whose transform is t.
func (t Transform) Image() plane.Plane {
	return plane.FromMatrix(fourier.InverseRealFFT(t.Clone(), t.W))
}

// Filter returns the image after each frequency is multiplied by its gain.
func (t Transform) Filter(gains matrix.Matrix) plane.Plane {
	filtered := fourier.NewComplex(t.Re.Rows, t.Re.Cols)
	vector.MulElem(filtered.Re.Data, t.Re.Data, gains.Data)
	vector.MulElem(filtered.Im.Data, t.Im.Data, gains.Data)
	return plane.FromMatrix(fourier.InverseRealFFT(filtered, t.W))
}

// Power returns |t|² at each frequency.
func (t Transform) Power() matrix.Matrix {
	power := matrix.New(t.Re.Rows, t.Re.Cols)
	t.powerInto(power)
	return power
}

// powerInto may overwrite t.Re.
func (t Transform) powerInto(power matrix.Matrix) {
	vector.MulElem(power.Data, t.Re.Data, t.Re.Data)
	vector.MulAdd(power.Data, t.Im.Data, t.Im.Data)
}

// Radii returns the radial frequency of each element of a w×h image's Transform.
func Radii(w, h int) matrix.Matrix {
	radii := matrix.New(h, w/2+1)
	fill := radiiOfRows(w, h)
	for y := range h {
		fill(radii.Row(y), y)
	}
	return radii
}

// radiiOfRows returns a function that gives one row of Radii.
func radiiOfRows(w, h int) func(row []float32, y int) {
	across := make([]float32, w/2+1)
	for x := range across {
		fx := fourier.Frequency(x, w)
		across[x] = float32(fx * fx)
	}
	return func(row []float32, y int) {
		fy := fourier.Frequency(y, h)
		vector.Affine(row, across, 1, float32(fy*fy))
		vector.Sqrt(row, row)
	}
}

// RadialGains evaluates gain at the radial frequency of each element of a w×h
// image's Transform. gain must be smooth: it is tabulated and interpolated.
func RadialGains(w, h int, gain func(f float64) float64) matrix.Matrix {
	perUnit := 4 * max(w, h, 256)
	corner := int(float64(perUnit) * math.Sqrt2 / 2) // the highest frequency's entry
	table := make([]float32, corner+3)
	for i := range table {
		f := float64(i) / float64(perUnit)
		table[i] = float32(gain(f))
	}
	gains := Radii(w, h)
	for y := range h/2 + 1 {
		row := gains.Row(y)
		for x, f := range row {
			row[x] = curve.At(table, f*float32(perUnit))
		}
		copy(gains.Row((h-y)%h), row)
	}
	return gains
}

// PowerLawGains returns f^exponent for each element of a w×h image's
// Transform, and 0 for the mean.
func PowerLawGains(w, h int, exponent float64) matrix.Matrix {
	gains := Radii(w, h)
	gains.Data[0] = 1
	vector.Log(gains.Data, gains.Data)
	vector.Scale(gains.Data, gains.Data, float32(exponent))
	vector.Exp(gains.Data, gains.Data)
	gains.Data[0] = 0
	return gains
}

// ForwardPadded transforms p in the middle of a size that is quick. It mirrors
// at least margin pixels around p, so that opposite borders do not meet.
func ForwardPadded(p plane.Plane, margin int) Transform {
	w := fourier.SmoothSize(p.W + 2*margin)
	h := fourier.SmoothSize(p.H + 2*margin)
	padded := p.Pad((w-p.W)/2, (h-p.H)/2, w, h)
	return Forward(padded)
}

// FilterPadded filters p by a radial gain, with the margin of ForwardPadded.
func FilterPadded(p plane.Plane, margin int, gain func(f float64) float64) plane.Plane {
	t := ForwardPadded(p, margin)
	gains := RadialGains(t.W, t.H, gain)
	return t.Filter(gains).Centre(p.W, p.H)
}
