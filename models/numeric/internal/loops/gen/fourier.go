package main

import "math"

// pair is the real and imaginary parts of a vector, or the addresses of both.
type pair struct {
	re *register
	im *register
}

const planes = "dstRe, dstIm, srcRe, srcIm, factors []float32, groups, run"

func fourierLoops() []loop {
	return []loop{
		{
			name:     "rotateRuns",
			params:   planes + " int",
			flushes:  true,
			describe: func(p *program) { pass(p, 1, 0) },
		},
		{
			name:    "pass",
			params:  planes + ", radix int",
			flushes: true,
			describe: func(p *program) {
				itself := func(radix int) int { return radix }
				p.branch("radix", 5, 2, itself, func(radix int) { pass(p, radix, 1) })
			},
		},
	}
}

// pass is one pass of Stockham's transform. For each group j it transforms runs
// j, j+groups, j+2·groups, … of src to runs radix·j, radix·j+1, … of dst, and
// multiplies all but the first plain of them by the next factors.
func pass(p *program, radix, plain int) {
	dst := pair{p.argument("dstRe"), p.argument("dstIm")}
	src := pair{p.argument("srcRe"), p.argument("srcIm")}
	factors := p.argument("factors")
	run := p.bytes("run")
	apart := p.argument("groups")
	p.integer(multiply, apart, run)
	p.countDown(p.argument("groups"), 1, func() {
		p.along(p.argument("run"), func(offset *register) {
			x := make([]pair, radix)
			from := p.sum(offset)
			for i := range x {
				x[i].re = p.load(at(src.re, from))
				x[i].im = p.load(at(src.im, from))
				p.integer(increase, from, apart)
			}
			to := p.sum(offset)
			for i, y := range butterfly(p, x) {
				if i >= plain {
					y = rotated(p, y, factors, 2*floatSize*(i-plain))
				}
				p.store(at(dst.re, to), y.re)
				p.store(at(dst.im, to), y.im)
				p.integer(increase, to, run)
			}
		})
		written := p.sum(run)
		p.immediate(multiply, written, radix)
		p.integer(increase, dst.re, written)
		p.integer(increase, dst.im, written)
		p.integer(increase, src.re, run)
		p.integer(increase, src.im, run)
		p.immediate(increase, factors, 2*floatSize*(radix-plain))
	})
}

// rotated returns x times the complex number at factors + offset.
func rotated(p *program, x pair, factors *register, offset int) pair {
	cos := p.broadcast(address{base: factors, offset: offset})
	y := pair{p.apply(mul, x.re, cos), p.apply(mul, x.im, cos)}
	sin := p.broadcast(address{base: factors, offset: offset + floatSize})
	p.accumulate(minusProduct, y.re, x.im, sin)
	p.accumulate(plusProduct, y.im, x.re, sin)
	return y
}

// plusMinus returns a + b and a − b.
func plusMinus(p *program, a, b pair) (plus, minus pair) {
	plus.re = p.apply(add, a.re, b.re)
	minus.re = p.apply(sub, a.re, b.re)
	plus.im = p.apply(add, a.im, b.im)
	minus.im = p.apply(sub, a.im, b.im)
	return plus, minus
}

// quarterTurns returns a − i·b and a + i·b.
func quarterTurns(p *program, a, b pair) (pair, pair) {
	plus, minus := plusMinus(p, a, pair{b.im, b.re})
	return pair{plus.re, minus.im}, pair{minus.re, plus.im}
}

// butterfly replaces x by its discrete Fourier transform.
func butterfly(p *program, x []pair) []pair {
	switch len(x) {
	case 2:
		x[0], x[1] = plusMinus(p, x[0], x[1])
	case 4:
		evenSum, evenDifference := plusMinus(p, x[0], x[2])
		oddSum, oddDifference := plusMinus(p, x[1], x[3])
		x[0], x[2] = plusMinus(p, evenSum, oddSum)
		x[1], x[3] = quarterTurns(p, evenDifference, oddDifference)
	default:
		oddButterfly(p, x)
	}
	return x
}

// oddButterfly pairs x[j] with x[n−j]: their sum meets cosines, their difference sines.
func oddButterfly(p *program, x []pair) {
	n := len(x)
	half := len(x) / 2
	for j := 1; j <= half; j++ {
		x[j], x[n-j] = plusMinus(p, x[j], x[n-j])
	}
	gather := func(sum pair, k int, wave func(float64) float64, term func(j int) pair) pair {
		for j := 1; j <= half; j++ {
			angle := 2 * math.Pi * float64(j*k) / float64(n)
			weight := p.constant(wave(angle))
			p.accumulate(plusProduct, sum.re, term(j).re, weight)
			p.accumulate(plusProduct, sum.im, term(j).im, weight)
		}
		return sum
	}
	cosines := make([]pair, half+1)
	for k := half; k >= 0; k-- {
		start := x[0]
		if k > 0 {
			start = pair{p.apply(duplicate, start.re), p.apply(duplicate, start.im)}
		}
		cosines[k] = gather(start, k, math.Cos, func(j int) pair { return x[j] })
	}
	sines := make([]pair, half+1)
	for k := 1; k <= half; k++ {
		zero := pair{p.bits(0), p.bits(0)}
		sines[k] = gather(zero, k, math.Sin, func(j int) pair { return x[n-j] })
	}
	for k := 1; k <= half; k++ {
		x[k], x[n-k] = quarterTurns(p, cosines[k], sines[k])
	}
}
