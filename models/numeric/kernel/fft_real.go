package kernel

// Two real rows a and b share one complex transform, of z = a + i·b. Then
// 2·A[k] = Z[k] + Z*[n−k] and 2i·B[k] = Z[k] − Z*[n−k].

// RealFFT returns columns 0 … m.Cols/2 of m's Fourier transform. The others
// are their complex conjugates.
func RealFFT(m Matrix) Complex {
	m.check()
	n, kept := m.Cols, m.Cols/2+1
	half := NewComplex(m.Rows, kept)
	eachStrip(m.Rows, n, 2*stripWidth(n), func(p *plan, w *workspace, lo, hi int) {
		width := (hi - lo + 1) / 2
		mid, z := lo+width, w.complex(n, width)
		transposeTo(z.Re, m.RowRange(lo, mid))
		transposePadded(z.Im, m.RowRange(mid, hi))
		z, spare := p.transform(w, z, w.complex(n, width))

		mirror, part := spare.block(0, 0, kept, width), w.matrix(kept, width)
		copy(mirror.Re.Row(0), z.Re.Row(0))
		copy(mirror.Im.Row(0), z.Im.Row(0))
		copyReversed(mirror.Re.RowRange(1, kept), z.Re.RowRange(n-kept+1, n))
		copyReversed(mirror.Im.RowRange(1, kept), z.Im.RowRange(n-kept+1, n))
		separate := func(dst Matrix, combine func(dst, x, y []float32), x, y Matrix) {
			combine(part.Data, x.Data, y.Data)
			transposeTo(dst, part.Block(0, 0, kept, dst.Rows))
		}
		separate(half.Re.RowRange(lo, mid), Add, z.Re, mirror.Re)
		separate(half.Im.RowRange(mid, hi), Sub, mirror.Re, z.Re)
		separate(half.Im.RowRange(lo, mid), Sub, z.Im, mirror.Im)
		separate(half.Re.RowRange(mid, hi), Add, z.Im, mirror.Im)
	})
	transformColumns(half, 0.5)
	return half
}

// InverseRealFFT undoes RealFFT of a matrix with cols columns. It overwrites half.
func InverseRealFFT(half Complex, cols int) Matrix {
	half.check()
	n, kept := cols, cols/2+1
	if half.Re.Cols != kept {
		panic("kernel: transform does not match the number of columns")
	}
	m := NewMatrix(half.Re.Rows, n)
	transformColumns(half.swapped(), 1/float32(m.Rows*n))
	eachStrip(m.Rows, n, 2*stripWidth(n), func(p *plan, w *workspace, lo, hi int) {
		width := (hi - lo + 1) / 2
		mid, z, spare := lo+width, w.complex(n, width), w.complex(n, width)
		parts, mirrored := spare.block(0, 0, kept, width), n-kept
		// join combines re and im one way for the lower frequencies, and the other for the upper.
		join := func(dst, re, im Matrix, lower, upper func(dst, x, y []float32)) {
			transposePadded(parts.Re, re)
			transposePadded(parts.Im, im)
			// The mean and the Nyquist frequency of a real row are real.
			clear(parts.Im.Row(0))
			clear(parts.Im.Data[(mirrored+1)*width:])
			lower(dst.Data[:kept*width], parts.Re.Data, parts.Im.Data)
			upper(parts.Re.Data, parts.Re.Data, parts.Im.Data)
			copyReversed(dst.RowRange(kept, n), parts.Re.RowRange(1, mirrored+1))
		}
		join(z.Re, half.Re.RowRange(lo, mid), half.Im.RowRange(mid, hi), Sub, Add)
		join(z.Im, half.Re.RowRange(mid, hi), half.Im.RowRange(lo, mid), Add, Sub)
		z, _ = p.transform(w, z.swapped(), spare)
		transposeTo(m.RowRange(lo, mid), z.Im)
		transposeTo(m.RowRange(mid, hi), z.Re.Block(0, 0, n, hi-mid))
	})
	return m
}
