package matrix

import "peel/models/numeric/internal/loops"

// Operand is a factor of a product: a Matrix, or the result of its T method.
type Operand interface{ operand() }

// factor is a matrix that may stand for its transpose.
type factor struct {
	Matrix
	transposed bool
}

func (Matrix) operand() {}

// T returns mᵀ as a factor of a product.
func (m Matrix) T() Operand { return factor{m, true} }

// factorOf calls no method of o, which would move every operand to the heap.
func factorOf(o Operand) factor {
	switch o := o.(type) {
	case Matrix:
		return factor{Matrix: o}
	case *Matrix:
		return factor{Matrix: *o}
	case factor:
		return o
	}
	panic("matrix: an operand must be a Matrix or its T")
}

func (f factor) dims() (rows, cols int) {
	if f.transposed {
		return f.Cols, f.Rows
	}
	return f.Rows, f.Cols
}

// steps returns how far apart in Data the rows and the columns are.
func (f factor) steps() (down, across int) {
	if f.transposed {
		return 1, f.Stride
	}
	return f.Stride, 1
}

func (f factor) flipped() factor { return factor{f.Matrix, !f.transposed} }

func (f factor) block(i, j, rows, cols int) factor {
	if f.transposed {
		return factor{f.Block(j, i, cols, rows), true}
	}
	return factor{f.Block(i, j, rows, cols), false}
}

// copyTo writes f to the top left of dst.
func (f factor) copyTo(dst Matrix) {
	if f.transposed {
		loops.Transpose(dst, f.Matrix)
	} else {
		loops.CopyScaled(dst, f.Matrix, 1)
	}
}
