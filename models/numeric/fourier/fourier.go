// Package fourier holds the two-dimensional Fourier transform of float32
// matrices of any size. Results do not depend on the number of cores.
//
// Mismatched sizes are programming errors and panic.
package fourier

import (
	"peel/models/numeric/internal/loops"
	"peel/models/numeric/matrix"
)

// Complex is a complex matrix, kept as two real ones so that the element-wise
// functions apply to it.
type Complex struct {
	Re matrix.Matrix
	Im matrix.Matrix
}

// NewComplex returns a zero complex matrix.
func NewComplex(rows, cols int) Complex {
	return Complex{matrix.New(rows, cols), matrix.New(rows, cols)}
}

// Clone returns a copy.
func (c Complex) Clone() Complex { return Complex{c.Re.Clone(), c.Im.Clone()} }

func (c Complex) block(i, j, rows, cols int) Complex {
	return Complex{c.Re.Block(i, j, rows, cols), c.Im.Block(i, j, rows, cols)}
}

// reshaped views the elements of c, which has no gaps, at another size.
func (c Complex) reshaped(rows, cols int) Complex {
	return Complex{matrix.View(rows, cols, c.Re.Data), matrix.View(rows, cols, c.Im.Data)}
}

// swapped exchanges the parts. Doing so on both sides of a transform inverts it.
func (c Complex) swapped() Complex { return Complex{c.Im, c.Re} }

func (c Complex) check() {
	loops.Check(c.Re)
	loops.Check(c.Im)
	if c.Re.Rows != c.Im.Rows || c.Re.Cols != c.Im.Cols {
		panic("fourier: real and imaginary parts differ in size")
	}
}

// FFT replaces c, of any size, by its two-dimensional Fourier transform.
func FFT(c Complex) {
	c.check()
	transformRows(c)
	transformColumns(c, 1)
}

// InverseFFT undoes FFT, dividing by the number of elements.
func InverseFFT(c Complex) {
	c.check()
	transformRows(c.swapped())
	elements := c.Re.Rows * c.Re.Cols
	transformColumns(c.swapped(), 1/float32(elements))
}

// Frequency returns the frequency of index i in a transform of length n, in
// cycles per sample from −½ up to but excluding ½.
func Frequency(i, n int) float64 {
	if 2*i >= n {
		i -= n
	}
	return float64(i) / float64(n)
}

// SmoothSize returns the first length from n up whose only prime factors are
// 2, 3 and 5. Those transform fastest.
func SmoothSize(n int) int {
	for n = max(n, 1); ; n++ {
		_, rest := factorise(n)
		if rest == 1 {
			return n
		}
	}
}
