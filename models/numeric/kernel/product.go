package kernel

import "fmt"

const (
	tileRows   = 6   // the rows that panelProduct holds in registers
	blockRows  = 480 // with blockDepth, the block of a that stays in the second-level cache
	blockDepth = 256
)

// product is the assignment c = alpha·a·b + beta·c.
type product struct {
	c           Matrix
	a, b        factor
	alpha, beta float32
}

func (p product) depth() int {
	_, depth := p.a.dims()
	return depth
}

func (p product) check() {
	p.c.check()
	p.a.check()
	p.b.check()
	rows, depth := p.a.dims()
	bRows, cols := p.b.dims()
	if rows != p.c.Rows || cols != p.c.Cols || depth != bRows {
		panic(fmt.Sprintf(
			"kernel: cannot multiply %d×%d by %d×%d into %d×%d", rows, depth, bRows, cols, p.c.Rows, p.c.Cols,
		))
	}
}

// compute does the product on the calling goroutine.
func (p product) compute(w *workspace) {
	used := w.used
	switch {
	case p.c.Cols == 1:
		p.timesVector(w, factor{Matrix: p.c}.flipped(), p.a, p.b.flipped())
	case p.c.Rows == 1:
		p.timesVector(w, factor{Matrix: p.c}, p.b.flipped(), p.a)
	default:
		p.byBlocks(w)
	}
	w.used = used
}

// timesVector sets the row y to alpha·m·x + beta·y, reading m in the order it is stored.
func (p product) timesVector(w *workspace, y, m, x factor) {
	n, depth := m.dims()
	vector, sums := w.matrix(1, depth), w.matrix(1, n).Data
	x.copyTo(vector)
	if m.transposed {
		clear(sums)
		for k, v := range vector.Data {
			AddScaled(sums, m.Row(k), v)
		}
	} else {
		for i := range sums {
			sums[i] = float32(Dot(m.Row(i), vector.Data))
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
func (p product) byBlocks(w *workspace) {
	lanes, widest := variants[active].lanes, variants[active].lanes*variants[active].panelVectors
	rowBlocks, depthBlocks, panels := ceilDiv(p.c.Rows, blockRows), ceilDiv(p.depth(), blockDepth), ceilDiv(p.c.Cols, widest)
	packed := w.matrix(blockDepth, widest).Data
	narrow := p.c.Cols < lanes
	var widened Matrix // stands in for a result narrower than a vector
	if narrow {
		widened = w.matrix(min(p.c.Rows, blockRows), lanes)
		clear(packed[:min(p.depth(), blockDepth)*lanes])
	}
	aStride, aStep := p.a.steps()
	for rowBlock := range rowBlocks {
		i, rows := share(p.c.Rows, tileRows, rowBlock, rowBlocks)
		result := p.c.RowRange(i, i+rows)
		c, beta := result, p.beta
		if narrow {
			c = widened
			if beta != 0 {
				copyScaled(c, result, 1)
			}
		}
		for depthBlock := range depthBlocks {
			k, depth := share(p.depth(), 1, depthBlock, depthBlocks)
			keep := 1
			if beta == 0 {
				keep = 0
			}
			for panel := range panels {
				j, cols := share(p.c.Cols, lanes, panel, panels)
				b := p.b.block(k, j, depth, cols)
				if narrow || b.transposed || rows > 8*tileRows {
					panel := AsMatrix(depth, ceilDiv(cols, lanes)*lanes, packed)
					b.copyTo(panel)
					b.Matrix = panel
				}
				panelProduct(c.Data[j:], p.a.Data[i*aStride+k*aStep:], b.Data,
					rows, max(cols, lanes), depth, c.Stride, aStride, aStep, b.Stride, keep, p.alpha, beta)
			}
			beta = 1
		}
		if narrow {
			copyScaled(result, widened.Block(0, 0, rows, result.Cols), 1)
		}
	}
}
