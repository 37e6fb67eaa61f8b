package spectrum

import (
	"math"

	"peel/models/numeric/fourier"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// Periodic returns p less the smoothest image that has the same steps between
// opposite borders (Moisan 2011). A transform then sees no false edges there.
func Periodic(p plane.Plane) plane.Plane {
	t := Transform{W: p.W, H: p.H, Complex: fourier.NewComplex(p.H, p.W/2+1)}
	t.subtractSmooth(p)
	periodic := plane.FromMatrix(fourier.InverseRealFFT(t.Complex, p.W))
	vector.Add(periodic.Pix, periodic.Pix, p.Pix)
	return periodic
}

// ForwardPeriodic is Forward(Periodic(p)), for little more than the cost of Forward.
func ForwardPeriodic(p plane.Plane) Transform {
	t := Forward(p)
	t.subtractSmooth(p)
	return t
}

// subtractSmooth takes from t the transform of the image whose Laplacian is p's steps between borders:
//
//	S = (A(fx)·D(fy) + B(fy)·D(fx)) / −2·Re(D(fx) + D(fy)),   D(f) = 1 − exp(2πi·f),
//
// where A transforms the last row less the first, and B the last column less the first.
func (t Transform) subtractSmooth(p plane.Plane) {
	a := Forward(plane.FromFunc(p.W, 1, func(x, _ int) float64 { return float64(p.At(x, p.H-1) - p.At(x, 0)) }))
	b := Forward(plane.FromFunc(1, p.H, func(_, y int) float64 { return float64(p.At(p.W-1, y) - p.At(0, y)) }))
	difference := func(k, n int) (re, im float32) {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / float64(n))
		return float32(1 - cos), float32(-sin)
	}

	// Every row of the numerator is a weighted sum of the two parts of A and of D(fx).
	parts := matrix.New(4, t.Re.Cols)
	copy(parts.Row(0), a.Re.Data)
	copy(parts.Row(1), a.Im.Data)
	for x := range parts.Cols {
		parts.Row(2)[x], parts.Row(3)[x] = difference(x, p.W)
	}
	numerator := make([]float32, parts.Cols)
	divisor := make([]float32, parts.Cols)
	add := func(dst []float32, weights ...float32) {
		clear(numerator)
		vector.AddRuns(numerator, parts.Data, weights, parts.Stride)
		vector.Div(numerator, numerator, divisor)
		vector.Add(dst, dst, numerator)
	}
	for y := range p.H {
		re, im := difference(y, p.H)
		vector.Affine(divisor, parts.Row(2), 2, 2*re)
		if y == 0 {
			divisor[0] = 1 // The mean's numerator is 0.
		}
		add(t.Re.Row(y), re, -im, b.Re.At(y, 0), -b.Im.At(y, 0))
		add(t.Im.Row(y), im, re, b.Im.At(y, 0), b.Re.At(y, 0))
	}
}
