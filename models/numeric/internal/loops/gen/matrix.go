package main

// tileRows is the height of the block of a product that is held in registers.
const tileRows = 6

func matrixLoops() []loop {
	return []loop{
		{
			name:     "panelProduct",
			flushes:  true,
			describe: panelProduct,
			params: "c, a, b []float32, rows, cols, depth, " +
				"cStride, aStride, aStep, bStride, keep int, alpha, beta float32",
		},
		{
			name:     "copyRows",
			flushes:  true,
			describe: copyRows,
			params:   "dst, src []float32, rows, cols, dstStride, srcStart, srcStride int, scale float32",
		},
		{
			name:     "transposeSquares",
			describe: transposeSquares,
			params:   "dst, src []float32, rows, cols, dstStride, srcStride int",
		},
	}
}

// panelProduct branches to the tile that is just wide enough for cols.
func panelProduct(p *program) {
	widest := p.vectors / 8
	leastCols := func(width int) int { return (width-1)*p.lanes + 1 }
	p.branch("cols", widest, 1, leastCols, func(width int) {
		rows := p.argument("rows")
		p.repeat(p.machine, rows, 1, func() {
			tile(p, rows, width)
			p.immediate(decrease, rows, tileRows)
		})
	})
}

// tile computes the next tileRows of the remaining rows, width vectors wide.
// It has no edge cases: missing rows repeat the last one, and the last vector
// overlaps its neighbour. Elements computed twice come out the same.
func tile(p *program, remaining *register, width int) {
	rowAddresses := func(matrix, strideName string) (rows [tileRows]*register) {
		stride := p.bytes(strideName)
		rows[0] = p.argument("rows")
		p.integer(decrease, rows[0], remaining)
		p.integer(multiply, rows[0], stride)
		p.integer(increase, rows[0], p.argument(matrix))
		for i := 1; i < tileRows; i++ {
			rows[i] = p.sum(rows[i-1])
			p.unlessLess(p.machine, remaining, i+1, func() { p.integer(increase, rows[i], stride) })
		}
		return rows
	}
	last := p.bytes("cols")
	p.immediate(decrease, last, p.vectorSize())
	column := func(row *register, j int) address {
		if j == width-1 {
			return at(row, last)
		}
		return address{base: row, offset: j * p.vectorSize()}
	}
	var sums [tileRows][]*register
	each := func(do func(i, j int)) {
		for i := range tileRows * width {
			do(i/width, i%width)
		}
	}
	each(func(i, _ int) { sums[i] = append(sums[i], p.bits(0)) })

	a := rowAddresses("a", "aStride")
	k := p.zero()
	aStep := p.bytes("aStep")
	b := p.argument("b")
	bStride := p.bytes("bStride")
	p.countDown(p.argument("depth"), 1, func() {
		var row []*register
		for j := range width {
			row = append(row, p.load(column(b, j)))
		}
		for i := range tileRows {
			factor := p.factor(at(a[i], k))
			for j := range width {
				p.accumulateFactor(sums[i][j], row[j], factor)
			}
		}
		p.integer(increase, k, aStep)
		p.integer(increase, b, bStride)
	})

	c := rowAddresses("c", "cStride")
	alpha := p.scalar("alpha")
	each(func(i, j int) { p.update(mul, sums[i][j], sums[i][j], alpha) })
	p.unlessLess(p.machine, p.argument("keep"), 1, func() {
		beta := p.scalar("beta")
		each(func(i, j int) {
			old := p.load(column(c[i], j))
			p.accumulate(plusProduct, sums[i][j], old, beta)
		})
	})
	each(func(i, j int) { p.store(column(c[i], j), sums[i][j]) })
}

func copyRows(p *program) {
	dst := p.argument("dst")
	src := p.sum(p.argument("src"), p.bytes("srcStart"))
	scale := p.scalar("scale")
	dstStride := p.bytes("dstStride")
	srcStride := p.bytes("srcStride")
	p.countDown(p.argument("rows"), 1, func() {
		p.along(p.argument("cols"), func(offset *register) {
			v := p.load(at(src, offset))
			scaled := p.apply(mul, v, scale)
			p.store(at(dst, offset), scaled)
		})
		p.integer(increase, dst, dstStride)
		p.integer(increase, src, srcStride)
	})
}

func transposeSquares(p *program) {
	dst := p.argument("dst")
	src := p.argument("src")
	dstStride := p.bytes("dstStride")
	srcStride := p.bytes("srcStride")
	p.countDown(p.argument("rows"), p.lanes, func() {
		to := p.sum(dst)
		across := p.zero()
		p.countDown(p.argument("cols"), p.lanes, func() {
			from := p.sum(src, across)
			square := make([]*register, p.lanes)
			for i := range square {
				square[i] = p.load(at(from, nil))
				p.integer(increase, from, srcStride)
			}
			for _, v := range transposed(p, square) {
				p.store(at(to, nil), v)
				p.integer(increase, to, dstStride)
			}
			p.immediate(increase, across, p.vectorSize())
		})
		band := p.sum(srcStride)
		p.immediate(multiply, band, p.lanes)
		p.integer(increase, src, band)
		p.immediate(increase, dst, p.vectorSize())
	})
}

// transposed transposes each 4×4 block of a square, and then the grid of blocks.
func transposed(p *program, rows []*register) []*register {
	exchange := func(distance int, first, second operation) {
		for i := range rows {
			j := i + distance
			if i&distance == 0 {
				a, b := rows[i], rows[j]
				rows[i] = p.apply(first, a, b)
				rows[j] = p.apply(second, a, b)
			}
		}
	}
	exchange(2, zipLow, zipHigh)
	exchange(1, zipLow, zipHigh)
	for distance := 4; distance < len(rows); distance *= 2 {
		exchange(distance, evenQuads, oddQuads)
	}
	return rows
}
