package matrix

import (
	"fmt"

	"peel/models/numeric/internal/loops"
	"peel/models/numeric/internal/scratch"
	"peel/models/numeric/vector"
)

const (
	tileRows   = 6   // the rows that loops.PanelProduct holds in registers
	blockRows  = 480 // with blockDepth, the block of a that stays in the second-level cache
	blockDepth = 256
)

// product is the assignment c = alpha·a·b + beta·c.
type product struct {
	c     Matrix
	a     factor
	b     factor
	alpha float32
	beta  float32
}

func (p product) depth() int {
	_, depth := p.a.dims()
	return depth
}

// cost counts multiplications, as though thin matrices filled a tile.
func (p product) cost() int64 {
	rows := max(p.c.Rows, tileRows)
	cols := max(p.c.Cols, loops.MostLanes)
	return int64(rows) * int64(cols) * int64(p.depth())
}

func (p product) check() {
	loops.Check(p.c)
	loops.Check(p.a.Matrix)
	loops.Check(p.b.Matrix)
	rows, depth := p.a.dims()
	bRows, cols := p.b.dims()
	if rows != p.c.Rows || cols != p.c.Cols || depth != bRows {
		const mismatch = "matrix: cannot multiply %d×%d by %d×%d into %d×%d"
		panic(fmt.Sprintf(mismatch, rows, depth, bRows, cols, p.c.Rows, p.c.Cols))
	}
}

// compute does the product on the calling goroutine.
func (p product) compute() {
	space := scratch.Borrow()
	defer space.Release()
	c := factor{Matrix: p.c}
	switch {
	case p.c.Cols == 1:
		p.timesVector(space, c.flipped(), p.a, p.b.flipped())
	case p.c.Rows == 1:
		p.timesVector(space, c, p.b.flipped(), p.a)
	default:
		p.byBlocks(space)
	}
}

// timesVector sets the row y to alpha·m·x + beta·y, reading m in the order it is stored.
func (p product) timesVector(space *scratch.Space, y, m, x factor) {
	n, depth := m.dims()
	weights := temporary(space, 1, depth)
	x.copyTo(weights)
	sums := space.Floats(n)
	if m.transposed {
		clear(sums)
		for k, weight := range weights.Data {
			vector.AddScaled(sums, m.Row(k), weight)
		}
	} else {
		for i := range sums {
			sums[i] = float32(vector.Dot(m.Row(i), weights.Data))
		}
	}
	_, step := y.steps()
	for i, v := range sums {
		v *= p.alpha
		if p.beta != 0 {
			v += p.beta * y.Data[i*step]
		}
		y.Data[i*step] = v
	}
}

// byBlocks follows Goto & van de Geijn (2008): a panel of b, a few vectors wide,
// is packed to stay in the nearest cache while a block of a's rows passes over
// it. a needs no packing, as its elements are read one at a time.
func (p product) byBlocks(space *scratch.Space) {
	lanes := loops.Lanes()
	rowBlocks := ceilDiv(p.c.Rows, blockRows)
	depthBlocks := ceilDiv(p.depth(), blockDepth)
	panels := ceilDiv(p.c.Cols, loops.PanelWidth())
	packed := space.Floats(blockDepth * loops.PanelWidth())

	narrow := p.c.Cols < lanes
	var widened Matrix // stands in for a result narrower than a vector
	if narrow {
		widened = temporary(space, min(p.c.Rows, blockRows), lanes)
		deepest := min(p.depth(), blockDepth)
		clear(packed[:deepest*lanes])
	}

	aStride, aStep := p.a.steps()
	for rowBlock := range rowBlocks {
		i, rows := share(p.c.Rows, tileRows, rowBlock, rowBlocks)
		result := p.c.RowRange(i, i+rows)
		c := result
		beta := p.beta
		if narrow {
			c = widened
			if beta != 0 {
				loops.CopyScaled(c, result, 1)
			}
		}
		worthPacking := rows > 8*tileRows && !spreadsOverCache(p.b.Stride)
		for depthBlock := range depthBlocks {
			k, depth := share(p.depth(), 1, depthBlock, depthBlocks)
			a := p.a.Data[i*aStride+k*aStep:]
			keep := 1
			if beta == 0 {
				keep = 0
			}
			for panel := range panels {
				j, cols := share(p.c.Cols, lanes, panel, panels)
				b, bStride := packed, ceilDiv(cols, lanes)*lanes
				if narrow || p.b.transposed || worthPacking {
					p.b.block(k, j, depth, cols).copyTo(View(depth, bStride, packed))
				} else {
					b, bStride = p.b.Data[k*p.b.Stride+j:], p.b.Stride
				}
				loops.PanelProduct(
					c.Data[j:], a, b,
					rows, max(cols, lanes), depth,
					c.Stride, aStride, aStep, bStride,
					keep, p.alpha, beta,
				)
			}
			beta = 1 // Later blocks add to the first.
		}
		if narrow {
			loops.CopyScaled(result, widened.Block(0, 0, rows, result.Cols), 1)
		}
	}
}

// spreadsOverCache reports whether rows that far apart are as good as packed: a
// few pages hold many, and an odd number of cache lines visits every set.
func spreadsOverCache(stride int) bool {
	const line, longest = 16, 512 // floats
	return stride%(2*line) == line && stride < longest
}
