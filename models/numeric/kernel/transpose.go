package kernel

// Transposed returns a copy of mᵀ. In a product, use T, which copies nothing.
func (m Matrix) Transposed() Matrix {
	const side = 128 // a block and its transpose stay in the cache
	m.check()
	t := NewMatrix(m.Cols, m.Rows)
	Parallel(m.Cols, side*max(1, 512/max(m.Rows, 1)), func(lo, hi int) {
		for i := 0; i < m.Rows; i += side {
			rows := min(side, m.Rows-i)
			transposeTo(t.Block(lo, i, hi-lo, rows), m.Block(i, lo, rows, hi-lo))
		}
	})
	return t
}

// transposeTo sets dst to srcᵀ. The squares at the far edges overlap the others.
func transposeTo(dst, src Matrix) {
	side, rows, cols := variants[active].lanes, src.Rows, src.Cols
	if rows < side || cols < side {
		transposeSquaresGo(dst.Data, src.Data, rows, cols, dst.Stride, src.Stride)
		return
	}
	from := func(i, j int) {
		transposeSquares(dst.Data[j*dst.Stride+i:], src.Data[i*src.Stride+j:], rows-i, cols-j, dst.Stride, src.Stride)
	}
	from(0, 0)
	if rows%side != 0 {
		from(rows-side, 0)
	}
	if cols%side != 0 {
		from(0, cols-side)
	}
	if rows%side != 0 && cols%side != 0 {
		from(rows-side, cols-side)
	}
}

// transposePadded is transposeTo with zeros in any columns that dst has to spare.
func transposePadded(dst, src Matrix) {
	if src.Rows < dst.Cols {
		clear(dst.Data)
	}
	transposeTo(dst, src)
}

// copyScaled sets the top left of dst to scale·src.
func copyScaled(dst, src Matrix, scale float32) {
	rows, cols := src.Rows, src.Cols
	if dst.Stride == cols && src.Stride == cols {
		rows, cols = 1, rows*cols
	}
	copyRows(dst.Data, src.Data, rows, cols, dst.Stride, 0, src.Stride, scale)
}

// copyReversed sets dst to the rows of src, last first.
func copyReversed(dst, src Matrix) {
	copyRows(dst.Data, src.Data, src.Rows, src.Cols, dst.Stride, (src.Rows-1)*src.Stride, -src.Stride, 1)
}
