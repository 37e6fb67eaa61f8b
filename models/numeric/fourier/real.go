package fourier

import (
	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
)

// Two real rows a and b share one complex transform, of z = a + i·b. Then
// 2·A[k] = Z[k] + Z*[n−k] and 2i·B[k] = Z[k] − Z*[n−k].

// RealFFT returns columns 0 … m.Cols/2 of m's Fourier transform. The others
// are their complex conjugates.
func RealFFT(m matrix.Matrix) Complex {
	half := NewComplex(m.Rows, m.Cols/2+1)
	RealFFTInto(half, m)
	return half
}

// RealFFTInto sets half to the first columns of RealFFT. The fewer it has, the less that costs.
func RealFFTInto(half Complex, m matrix.Matrix) {
	half.checkHalfOf(m)
	n := m.Cols
	kept := half.Re.Cols
	eachStrip(m.Rows, n, 2*stripWidth(n), func(p *plan, space *scratch.Space, lo, hi int) {
		// The rows before mid are the a's, and the others the b's.
		width := (hi - lo + 1) / 2
		mid := lo + width
		z := newStrip(space, n, width)
		spare := newStrip(space, n, width)
		loops.Transpose(z.Re, m.RowRange(lo, mid))
		transposePadded(z.Im, m.RowRange(mid, hi))
		z, spare = p.transform(space, z, spare)

		mirror := spare.block(0, 0, kept, width) // Z[n−k]
		copy(mirror.Re.Row(0), z.Re.Row(0))
		copy(mirror.Im.Row(0), z.Im.Row(0))
		copyReversed(mirror.Re.RowRange(1, kept), z.Re.RowRange(n-kept+1, n))
		copyReversed(mirror.Im.RowRange(1, kept), z.Im.RowRange(n-kept+1, n))

		part := matrix.View(kept, width, space.Floats(kept*width))
		separate := func(dst matrix.Matrix, combine func(dst, x, y []float32), x, y matrix.Matrix) {
			combine(part.Data, x.Data, y.Data)
			loops.Transpose(dst, part.Block(0, 0, kept, dst.Rows))
		}
		separate(half.Re.RowRange(lo, mid), vector.Add, z.Re, mirror.Re)
		separate(half.Im.RowRange(mid, hi), vector.Sub, mirror.Re, z.Re)
		separate(half.Im.RowRange(lo, mid), vector.Sub, z.Im, mirror.Im)
		separate(half.Re.RowRange(mid, hi), vector.Add, z.Im, mirror.Im)
	})
	transformColumns(half, 0.5)
}

// InverseRealFFT undoes RealFFT of a matrix with cols columns. It overwrites half.
func InverseRealFFT(half Complex, cols int) matrix.Matrix {
	m := matrix.New(half.Re.Rows, cols)
	InverseRealFFTInto(m, half)
	return m
}

// InverseRealFFTInto is InverseRealFFT into m. Any columns that half lacks are taken as zero.
func InverseRealFFTInto(m matrix.Matrix, half Complex) {
	half.checkHalfOf(m)
	n := m.Cols
	kept := half.Re.Cols
	mirrored := min(kept-1, (n-1)/2)
	transformColumns(half.swapped(), 1/float32(m.Rows*n))
	eachStrip(m.Rows, n, 2*stripWidth(n), func(p *plan, space *scratch.Space, lo, hi int) {
		width := (hi - lo + 1) / 2
		mid := lo + width
		z := newStrip(space, n, width)
		spare := newStrip(space, n, width)
		parts := spare.block(0, 0, kept, width)
		// join combines re and im one way for the lower frequencies, and the other for the upper.
		join := func(dst, re, im matrix.Matrix, lower, upper func(dst, x, y []float32)) {
			transposePadded(parts.Re, re)
			transposePadded(parts.Im, im)
			// The mean and the Nyquist frequency of a real row are real.
			clear(parts.Im.Row(0))
			clear(parts.Im.Data[(mirrored+1)*width:])
			lower(dst.Data[:kept*width], parts.Re.Data, parts.Im.Data)
			upper(parts.Re.Data, parts.Re.Data, parts.Im.Data)
			clear(dst.Data[kept*width : (n-mirrored)*width])
			copyReversed(dst.RowRange(n-mirrored, n), parts.Re.RowRange(1, mirrored+1))
		}
		join(z.Re, half.Re.RowRange(lo, mid), half.Im.RowRange(mid, hi), vector.Sub, vector.Add)
		join(z.Im, half.Re.RowRange(mid, hi), half.Im.RowRange(lo, mid), vector.Add, vector.Sub)
		z, _ = p.transform(space, z.swapped(), spare)
		loops.Transpose(m.RowRange(lo, mid), z.Im)
		loops.Transpose(m.RowRange(mid, hi), z.Re.Block(0, 0, n, hi-mid))
	})
}

func (c Complex) checkHalfOf(m matrix.Matrix) {
	c.check()
	loops.Check(m)
	if c.Re.Rows != m.Rows || c.Re.Cols > m.Cols/2+1 {
		panic("fourier: transform does not match the size of the matrix")
	}
}
