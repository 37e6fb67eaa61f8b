package matrix

import (
	"runtime"
	"sync"

	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// worthSharing is the cost that takes about as long as handing work to another core.
const worthSharing = 1 << 20

// Limits on how a product is cut.
const (
	smallResult = 256 * 256 // elements; only then is the inner dimension sliced
	mostSlices  = 8
	leastDepth  = 512 // of a slice
	leastRows   = 96  // of a piece
	leastCols   = 64
	pieceCost   = 16 * worthSharing
	mostPieces  = 16 // for each core
)

// sharedProduct cuts a product into pieces for the cores: a grid over the
// result and, if that is small, slices of the inner dimension. Only the slices
// change the order of the additions, so only they must ignore the core count.
type sharedProduct struct {
	product
	down    int
	across  int
	slices  int
	partial Matrix           // the results of slices 1, 2, …, one under another
	piece   func(lo, hi int) // computePiece, bound once
}

var sharedProducts = sync.Pool{New: func() any {
	s := new(sharedProduct)
	s.piece = s.computePiece
	return s
}}

// computeShared does the product on every core.
func (p product) computeShared() {
	space := scratch.Borrow()
	defer space.Release()
	s := sharedProducts.Get().(*sharedProduct)
	s.product = p
	s.cut()
	s.partial = temporary(space, (s.slices-1)*p.c.Rows, p.c.Cols)
	parallel.Ranges(s.down*s.across*s.slices, 1, s.piece)
	for i := range s.partial.Rows {
		row := p.c.Row(i % p.c.Rows)
		vector.Add(row, row, s.partial.Row(i))
	}

	// The pool must not keep the matrices alive.
	s.product = product{}
	s.partial = Matrix{}
	sharedProducts.Put(s)
}

// cut chooses the numbers of pieces.
func (s *sharedProduct) cut() {
	rows, cols := s.c.Rows, s.c.Cols
	s.slices = 1
	for rows*cols <= smallResult && s.slices < mostSlices && s.depth() >= 2*s.slices*leastDepth {
		s.slices *= 2
	}
	cores := runtime.GOMAXPROCS(0)
	costPerCore := s.cost() / int64(cores)
	piecesPerCore := int(min(1+costPerCore/pieceCost, mostPieces))
	cells := ceilDiv(cores*piecesPerCore, s.slices)
	s.down = max(1, min(cells, rows/leastRows))
	if s.down > cores {
		s.down -= s.down % cores
	}
	s.across = max(1, min(cells/s.down, cols/leastCols))
}

func (s *sharedProduct) computePiece(index, _ int) {
	p := s.product
	slice := index / (s.down * s.across)
	if slice > 0 {
		p.c = s.partial.RowRange((slice-1)*p.c.Rows, slice*p.c.Rows)
		p.beta = 0
	}
	i, rows := share(p.c.Rows, tileRows, index%s.down, s.down)
	j, cols := share(p.c.Cols, loops.MostLanes, index/s.down%s.across, s.across)
	k, depth := share(p.depth(), 1, slice, s.slices)
	p.c = p.c.Block(i, j, rows, cols)
	p.a = p.a.block(i, k, rows, depth)
	p.b = p.b.block(k, j, depth, cols)
	p.compute()
}

// share returns one of parts nearly equal shares of n. They start at multiples
// of unit, and the last is never the shortest in units.
func share(n, unit, part, parts int) (start, length int) {
	units := ceilDiv(n, unit)
	start = units * part / parts * unit
	end := units * (part + 1) / parts * unit
	return start, min(end, n) - start
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
