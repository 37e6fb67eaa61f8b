package fourier

import (
	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
)

// A strip is a few lines of a matrix, copied side by side into scratch memory as columns.

// stripWidth is how many lines of length n to transform side by side: enough to
// fill the widest vector, and few enough to stay in the cache.
func stripWidth(n int) int {
	vectors := max(1, 128/max(n, 1))
	return vectors * loops.MostLanes
}

// eachStrip shares lines of length n among the cores, width at a time.
func eachStrip(lines, n, width int, work func(p *plan, space *scratch.Space, lo, hi int)) {
	const worthSharing = 1 << 14 // elements
	if n == 0 {
		return
	}
	p := planFor(n)
	stripsPerPiece := max(1, worthSharing/(n*width))
	parallel.Ranges(lines, stripsPerPiece*width, func(lo, hi int) {
		for ; lo < hi; lo += width {
			space := scratch.Borrow()
			work(p, space, lo, min(lo+width, hi))
			space.Release()
		}
	})
}

// newStrip returns a strip of arbitrary contents, which lasts as long as space is held.
func newStrip(space *scratch.Space, rows, cols int) Complex {
	return Complex{
		Re: matrix.View(rows, cols, space.Floats(rows*cols)),
		Im: matrix.View(rows, cols, space.Floats(rows*cols)),
	}
}

func transformColumns(c Complex, scale float32) {
	n := c.Re.Rows
	if n == 1 && scale == 1 {
		return
	}
	eachStrip(c.Re.Cols, n, stripWidth(n), func(p *plan, space *scratch.Space, lo, hi int) {
		part := c.block(0, lo, n, hi-lo)
		strip := newStrip(space, n, hi-lo)
		spare := newStrip(space, n, hi-lo)
		strip.set(part)
		strip, _ = p.transform(space, strip, spare)
		loops.CopyScaled(part.Re, strip.Re, scale)
		loops.CopyScaled(part.Im, strip.Im, scale)
	})
}

func transformRows(c Complex) {
	n := c.Re.Cols
	if n == 1 {
		return
	}
	eachStrip(c.Re.Rows, n, stripWidth(n), func(p *plan, space *scratch.Space, lo, hi int) {
		part := c.block(lo, 0, hi-lo, n)
		strip := newStrip(space, n, hi-lo)
		spare := newStrip(space, n, hi-lo)
		strip.setTransposed(part)
		strip, _ = p.transform(space, strip, spare)
		part.setTransposed(strip)
	})
}

func (c Complex) set(src Complex) {
	loops.CopyScaled(c.Re, src.Re, 1)
	loops.CopyScaled(c.Im, src.Im, 1)
}

func (c Complex) setTransposed(src Complex) {
	loops.Transpose(c.Re, src.Re)
	loops.Transpose(c.Im, src.Im)
}

// transposePadded sets dst to srcᵀ, with zeros in any columns that dst has to spare.
func transposePadded(dst, src matrix.Matrix) {
	if src.Rows < dst.Cols {
		clear(dst.Data)
	}
	loops.Transpose(dst, src)
}

// copyReversed sets dst to the rows of src, last first.
func copyReversed(dst, src matrix.Matrix) {
	lastRow := (src.Rows - 1) * src.Stride
	loops.CopyRows(dst.Data, src.Data, src.Rows, src.Cols, dst.Stride, lastRow, -src.Stride, 1)
}
