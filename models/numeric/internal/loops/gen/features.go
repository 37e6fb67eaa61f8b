package main

// mostRuns is loops.MostRuns.
const mostRuns = 8

// featureLoops serve models that correlate many runs of numbers with one another.
func featureLoops() []loop {
	byCount := func(describe func(p *program, count int)) func(p *program) {
		return func(p *program) {
			itself := func(count int) int { return count }
			p.branch("count", mostRuns, 1, itself, func(count int) { describe(p, count) })
		}
	}
	return []loop{
		{
			name:     "dotRuns",
			params:   "lanes, x, y []float32, count, step int",
			flushes:  true,
			describe: byCount(dotRuns),
		},
		{
			name:     "addRuns",
			params:   "dst, x, weights []float32, count, step int",
			flushes:  true,
			describe: byCount(addRuns),
		},
		{
			name:     "doublePhase",
			params:   "size, doubledRe, doubledIm, re, im []float32",
			flushes:  true,
			describe: doublePhase,
		},
		{
			name:     "doublePhaseSlope",
			params:   "re, im, bySize, byRe, byIm []float32",
			flushes:  true,
			describe: doublePhaseSlope,
		},
	}
}

func dotRuns(p *program, count int) {
	x := p.argument("x")
	y := p.argument("y")
	step := p.bytes("step")
	sums := make([]*register, count)
	for k := range sums {
		sums[k] = p.bits(0)
	}
	p.along(p.length("x"), func(offset *register) {
		v := p.load(at(x, offset))
		from := p.sum(offset)
		for _, sum := range sums {
			p.accumulate(plusProduct, sum, v, p.load(at(y, from)))
			p.integer(increase, from, step)
		}
	})
	lanes := p.argument("lanes")
	for k, sum := range sums {
		p.store(address{base: lanes, offset: k * p.vectorSize()}, sum)
	}
}

func addRuns(p *program, count int) {
	dst := p.argument("dst")
	x := p.argument("x")
	step := p.bytes("step")
	first := p.argument("weights")
	weights := make([]*register, count)
	for k := range weights {
		weights[k] = p.broadcast(address{base: first, offset: k * floatSize})
	}
	p.along(p.length("dst"), func(offset *register) {
		sum := p.load(at(dst, offset))
		from := p.sum(offset)
		for _, weight := range weights {
			p.accumulate(plusProduct, sum, weight, p.load(at(x, from)))
			p.integer(increase, from, step)
		}
		p.store(at(dst, offset), sum)
	})
}

// polar returns |z| and z/|z|.
func polar(p *program, z pair) (size *register, unit pair) {
	const leastSquare = 1e-24 // as in package loops
	square := p.constant(leastSquare)
	p.accumulate(plusProduct, square, z.re, z.re)
	p.accumulate(plusProduct, square, z.im, z.im)
	size = p.apply(sqrt, square)
	reciprocal := p.apply(div, p.constant(1), size)
	return size, pair{p.apply(mul, z.re, reciprocal), p.apply(mul, z.im, reciprocal)}
}

func loadPair(p *program, from pair, offset *register) pair {
	return pair{p.load(at(from.re, offset)), p.load(at(from.im, offset))}
}

func doublePhase(p *program) {
	sizes := p.argument("size")
	doubled := pair{p.argument("doubledRe"), p.argument("doubledIm")}
	values := pair{p.argument("re"), p.argument("im")}
	p.along(p.length("size"), func(offset *register) {
		z := loadPair(p, values, offset)
		size, unit := polar(p, z)
		re := p.apply(mul, z.re, unit.re)
		p.accumulate(minusProduct, re, z.im, unit.im)
		half := p.apply(mul, z.re, unit.im)
		p.store(at(sizes, offset), size)
		p.store(at(doubled.re, offset), re)
		p.store(at(doubled.im, offset), p.apply(add, half, half))
	})
}

func doublePhaseSlope(p *program) {
	values := pair{p.argument("re"), p.argument("im")}
	bySize := p.argument("bySize")
	byDoubled := pair{p.argument("byRe"), p.argument("byIm")}
	p.along(p.length("re"), func(offset *register) {
		_, unit := polar(p, loadPair(p, values, offset))
		by := loadPair(p, byDoubled, offset)
		turned := pair{p.apply(mul, by.re, unit.re), p.apply(mul, by.im, unit.re)}
		p.accumulate(plusProduct, turned.re, by.im, unit.im)
		p.accumulate(minusProduct, turned.im, by.re, unit.im)
		outwards := p.load(at(bySize, offset))
		p.accumulate(minusProduct, outwards, unit.re, turned.re)
		p.accumulate(minusProduct, outwards, unit.im, turned.im)
		slope := pair{p.apply(add, turned.re, turned.re), p.apply(add, turned.im, turned.im)}
		p.accumulate(plusProduct, slope.re, outwards, unit.re)
		p.accumulate(plusProduct, slope.im, outwards, unit.im)
		p.store(at(values.re, offset), slope.re)
		p.store(at(values.im, offset), slope.im)
	})
}
