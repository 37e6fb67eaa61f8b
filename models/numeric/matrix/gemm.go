package matrix

import "peel/models/numeric/vector"

// Product returns a·b in a new matrix.
func Product(a, b Operand) Matrix {
	rows, _ := factorOf(a).dims()
	_, cols := factorOf(b).dims()
	dst := New(rows, cols)
	Mul(dst, a, b)
	return dst
}

// Mul sets dst to a·b.
func Mul(dst Matrix, a, b Operand) { Gemm(dst, 1, a, b, 0) }

// Gemm sets dst to alpha·a·b + beta·dst, on every core if that pays. dst must
// not overlap a or b. If beta is 0, what dst held is ignored.
func Gemm(dst Matrix, alpha float32, a, b Operand, beta float32) {
	gemm(dst, alpha, a, b, beta, true)
}

// GemmSerial is Gemm on the calling goroutine, for work that is already shared among the cores.
// It may add in another order.
func GemmSerial(dst Matrix, alpha float32, a, b Operand, beta float32) {
	gemm(dst, alpha, a, b, beta, false)
}

func gemm(dst Matrix, alpha float32, a, b Operand, beta float32, mayShare bool) {
	p := product{
		c:     dst,
		a:     factorOf(a),
		b:     factorOf(b),
		alpha: alpha,
		beta:  beta,
	}
	p.check()
	if dst.Rows == 0 || dst.Cols == 0 {
		return
	}
	switch {
	case p.depth() == 0:
		scaleOrClear(dst, beta)
	case mayShare && p.cost() >= worthSharing:
		p.computeShared()
	default:
		p.compute()
	}
}

func scaleOrClear(m Matrix, scale float32) {
	for i := range m.Rows {
		row := m.Row(i)
		if scale == 0 {
			clear(row)
		} else {
			vector.Scale(row, row, scale)
		}
	}
}
