package loops

// block is the layout of matrix.Matrix, whose package imports this one.
type block = struct {
	Rows   int
	Cols   int
	Stride int
	Data   []float32
}

// Check panics unless every element of a matrix is within its data.
func Check[M ~block](matrix M) {
	m := block(matrix)
	negative := m.Rows < 0 || m.Cols < 0
	hasElements := m.Rows > 0 && m.Cols > 0
	fits := m.Stride >= 0 && len(m.Data) >= (m.Rows-1)*m.Stride+m.Cols
	if negative || hasElements && !fits {
		panic("matrix is larger than its data")
	}
}

// Transpose sets the top left of to to fromᵀ. The squares at the far edges overlap the others.
func Transpose[M ~block](to, from M) {
	dst := block(to)
	src := block(from)
	rows, cols := src.Rows, src.Cols
	side := Lanes()
	if rows < side || cols < side {
		transposeSquaresGo(dst.Data, src.Data, rows, cols, dst.Stride, src.Stride)
		return
	}
	squaresFrom := func(i, j int) {
		target := dst.Data[j*dst.Stride+i:]
		source := src.Data[i*src.Stride+j:]
		TransposeSquares(target, source, rows-i, cols-j, dst.Stride, src.Stride)
	}
	squaresFrom(0, 0)
	if rows%side != 0 {
		squaresFrom(rows-side, 0)
	}
	if cols%side != 0 {
		squaresFrom(0, cols-side)
	}
	if rows%side != 0 && cols%side != 0 {
		squaresFrom(rows-side, cols-side)
	}
}

// CopyScaled sets the top left of to to scale·from.
func CopyScaled[M ~block](to, from M, scale float32) {
	dst := block(to)
	src := block(from)
	rows, cols := src.Rows, src.Cols
	if dst.Stride == cols && src.Stride == cols { // With no gaps, it is one long row.
		cols *= rows
		rows = 1
	}
	CopyRows(dst.Data, src.Data, rows, cols, dst.Stride, 0, src.Stride, scale)
}
