package kernel

import (
	"runtime"
	"sync"
)

// Product returns a·b in a new matrix.
func Product(a, b Operand) Matrix {
	rows, _ := factorOf(a).dims()
	_, cols := factorOf(b).dims()
	dst := NewMatrix(rows, cols)
	Mul(dst, a, b)
	return dst
}

// Mul sets dst to a·b.
func Mul(dst Matrix, a, b Operand) { Gemm(dst, 1, a, b, 0) }

// Gemm sets dst to alpha·a·b + beta·dst, on every core if that pays. dst must
// not overlap a or b. If beta is 0, what dst held is ignored.
func Gemm(dst Matrix, alpha float32, a, b Operand, beta float32) {
	p := product{dst, factorOf(a), factorOf(b), alpha, beta}
	p.check()
	if dst.Rows == 0 || dst.Cols == 0 {
		return
	}
	w := borrow()
	defer w.release()
	switch {
	case p.depth() == 0:
		scaleOrClear(dst, beta)
	case p.cost() < worthSharing:
		p.compute(w)
	default:
		s := sharedProducts.Get().(*sharedProduct)
		s.run(p, w)
		sharedProducts.Put(s)
	}
}

// worthSharing is the cost that takes about as long as handing work to another core.
const worthSharing = 1 << 20

// cost counts multiplications, as though thin matrices filled a tile.
func (p product) cost() int64 {
	return int64(max(p.c.Rows, tileRows)) * int64(max(p.c.Cols, mostLanes)) * int64(p.depth())
}

func scaleOrClear(m Matrix, scale float32) {
	for i := range m.Rows {
		if scale == 0 {
			clear(m.Row(i))
		} else {
			Scale(m.Row(i), m.Row(i), scale)
		}
	}
}

// sharedProduct cuts a product into pieces for the cores: a grid over the
// result and, if that is small, slices of the inner dimension. Only the slices
// change the order of the additions, so only they must ignore the core count.
type sharedProduct struct {
	product
	down, across, slices int
	partial              Matrix           // the results of slices 1, 2, …, one under another
	piece                func(lo, hi int) // computePiece, bound once
}

var sharedProducts = sync.Pool{New: func() any {
	s := new(sharedProduct)
	s.piece = s.computePiece
	return s
}}

func (s *sharedProduct) run(p product, w *workspace) {
	const smallResult, leastDepth, mostSlices, leastRows, leastCols = 256 * 256, 512, 8, 96, 64
	rows, cols := p.c.Rows, p.c.Cols
	s.product, s.slices = p, 1
	for rows*cols <= smallResult && s.slices < mostSlices && p.depth() >= 2*s.slices*leastDepth {
		s.slices *= 2
	}
	cores := runtime.GOMAXPROCS(0)
	wanted := ceilDiv(cores*int(min(1+p.cost()/(16*worthSharing*int64(cores)), 16)), s.slices)
	s.down = max(1, min(wanted, rows/leastRows))
	if s.down > cores {
		s.down -= s.down % cores
	}
	s.across = max(1, min(wanted/s.down, cols/leastCols))
	s.partial = w.matrix((s.slices-1)*rows, cols)
	Parallel(s.down*s.across*s.slices, 1, s.piece)
	for i := range s.partial.Rows {
		row := p.c.Row(i % rows)
		add(row, row, s.partial.Row(i))
	}
	s.product, s.partial = product{}, Matrix{}
}

func (s *sharedProduct) computePiece(index, _ int) {
	p, slice := s.product, index/(s.down*s.across)
	if slice > 0 {
		p.c, p.beta = s.partial.RowRange((slice-1)*p.c.Rows, slice*p.c.Rows), 0
	}
	i, rows := share(p.c.Rows, tileRows, index%s.down, s.down)
	j, cols := share(p.c.Cols, mostLanes, index/s.down%s.across, s.across)
	k, depth := share(p.depth(), 1, slice, s.slices)
	p.c, p.a, p.b = p.c.Block(i, j, rows, cols), p.a.block(i, k, rows, depth), p.b.block(k, j, depth, cols)
	w := borrow()
	defer w.release()
	p.compute(w)
}

// share returns one of parts nearly equal shares of n. They start at multiples
// of unit, and the last is never the shortest in units.
func share(n, unit, part, parts int) (start, length int) {
	units := ceilDiv(n, unit)
	start = units * part / parts * unit
	return start, min(units*(part+1)/parts*unit, n) - start
}
