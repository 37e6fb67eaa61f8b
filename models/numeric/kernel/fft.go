package kernel

// Complex is a complex matrix, kept as two real ones so that the element-wise
// functions apply to it.
type Complex struct{ Re, Im Matrix }

// NewComplex returns a zero complex matrix.
func NewComplex(rows, cols int) Complex {
	return Complex{NewMatrix(rows, cols), NewMatrix(rows, cols)}
}

// Clone returns a copy.
func (c Complex) Clone() Complex { return Complex{c.Re.Clone(), c.Im.Clone()} }

func (c Complex) block(i, j, rows, cols int) Complex {
	return Complex{c.Re.Block(i, j, rows, cols), c.Im.Block(i, j, rows, cols)}
}

// swapped exchanges the parts. Doing so on both sides of a transform inverts it.
func (c Complex) swapped() Complex { return Complex{c.Im, c.Re} }

func (c Complex) check() {
	c.Re.check()
	c.Im.check()
	if c.Re.Rows != c.Im.Rows || c.Re.Cols != c.Im.Cols {
		panic("kernel: real and imaginary parts differ in size")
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
	transformColumns(c.swapped(), 1/float32(c.Re.Rows*c.Re.Cols))
}

// stripWidth is how many lines of length n to transform side by side: enough to
// fill the widest vector, and few enough to stay in the cache.
func stripWidth(n int) int { return mostLanes * max(1, 128/max(n, 1)) }

// eachStrip shares lines of length n among the cores, width at a time.
func eachStrip(lines, n, width int, work func(p *plan, w *workspace, lo, hi int)) {
	if n == 0 {
		return
	}
	p := planFor(n)
	Parallel(lines, width*max(1, 1<<14/(n*width)), func(lo, hi int) {
		for ; lo < hi; lo += width {
			w := borrow()
			work(p, w, lo, min(lo+width, hi))
			w.release()
		}
	})
}

func transformColumns(c Complex, scale float32) {
	n := c.Re.Rows
	if n == 1 && scale == 1 {
		return
	}
	eachStrip(c.Re.Cols, n, stripWidth(n), func(p *plan, w *workspace, lo, hi int) {
		part, strip := c.block(0, lo, n, hi-lo), w.complex(n, hi-lo)
		copyScaled(strip.Re, part.Re, 1)
		copyScaled(strip.Im, part.Im, 1)
		strip, _ = p.transform(w, strip, w.complex(n, hi-lo))
		copyScaled(part.Re, strip.Re, scale)
		copyScaled(part.Im, strip.Im, scale)
	})
}

func transformRows(c Complex) {
	n := c.Re.Cols
	if n == 1 {
		return
	}
	eachStrip(c.Re.Rows, n, stripWidth(n), func(p *plan, w *workspace, lo, hi int) {
		part, strip := c.block(lo, 0, hi-lo, n), w.complex(n, hi-lo)
		transposeTo(strip.Re, part.Re)
		transposeTo(strip.Im, part.Im)
		strip, _ = p.transform(w, strip, w.complex(n, hi-lo))
		transposeTo(part.Re, strip.Re)
		transposeTo(part.Im, strip.Im)
	})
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
