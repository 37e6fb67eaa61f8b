package main

import (
	"math"
	"strings"
)

const allButSign = 1<<31 - 1

// inputs gives a formula its arguments by name: a slice's current elements, or
// a float32 in every lane.
type inputs func(name string) *register

// mapping describes the loop that sets dst to a formula of the named slices
// and scalars.
func mapping(name, slices, scalars string, formula func(p *program, in inputs) *register) loop {
	l := loop{name: name, params: "dst, " + slices + " []float32"}
	if scalars != "" {
		l.params += ", " + scalars + " float32"
	}
	l.describe = func(p *program) {
		args := map[string]*register{}
		for _, param := range l.parameters() {
			if param.goType == "float32" {
				args[param.name] = p.scalar(param.name)
			} else {
				args[param.name] = p.argument(param.name)
			}
		}
		p.along(p.length("dst"), func(offset *register) {
			in := func(name string) *register {
				if args[name].vector {
					return args[name]
				}
				return p.load(at(args[name], offset))
			}
			result := formula(p, in)
			p.store(at(args["dst"], offset), result)
		})
	}
	return l
}

func elementWise() []loop {
	unary := func(name string, f func(p *program, x *register) *register) loop {
		return mapping(name, "x", "", func(p *program, in inputs) *register { return f(p, in("x")) })
	}
	binary := func(name string, op operation) loop {
		return mapping(name, "x, y", "", func(p *program, in inputs) *register { return p.apply(op, in("x"), in("y")) })
	}
	addProduct := func(factor string) func(p *program, in inputs) *register {
		return func(p *program, in inputs) *register {
			sum := in("dst")
			p.accumulate(plusProduct, sum, in("x"), in(factor))
			return sum
		}
	}
	return []loop{
		unary("tanh", tanh),
		unary("exp", exp),
		unary("ln", logarithm),
		unary("sqrt", func(p *program, x *register) *register { return p.apply(sqrt, x) }),
		unary("abs", func(p *program, x *register) *register { return p.apply(and, x, p.bits(allButSign)) }),
		binary("add", add),
		binary("sub", sub),
		binary("mulElem", mul),
		binary("div", div),
		binary("larger", maximum),
		mapping("mulAdd", "x, y", "", addProduct("y")),
		mapping("addScaled", "x", "scale", addProduct("scale")),
		mapping("affine", "x", "scale, offset", func(p *program, in inputs) *register {
			sum := p.apply(duplicate, in("offset"))
			p.accumulate(plusProduct, sum, in("x"), in("scale"))
			return sum
		}),
		mapping("clamp", "x", "lo, hi", func(p *program, in inputs) *register {
			return p.clamp(in("x"), in("lo"), in("hi"))
		}),
		mapping("shrink", "x", "lo, hi", func(p *program, in inputs) *register {
			x := in("x")
			clamped := p.clamp(x, in("lo"), in("hi"))
			return p.apply(sub, x, clamped)
		}),
	}
}

// tanh is the odd rational function of degrees 13 and 6 that Eigen uses.
func tanh(p *program, x *register) *register {
	x = p.clamp(x, p.constant(-9), p.constant(9))
	square := p.apply(mul, x, x)
	above := p.polynomial(square, 4.89352455891786e-03, 6.37261928875436e-04, 1.48572235717979e-05,
		5.12229709037114e-08, -8.60467152213735e-11, 2.00018790482477e-13, -2.76076847742355e-16)
	below := p.polynomial(
		square, 4.89352518554385e-03, 2.26843463243900e-03, 1.18534705686654e-04, 1.19825839466702e-06,
	)
	ratio := p.apply(div, above, below)
	y := p.apply(mul, x, ratio)
	return p.clamp(y, p.constant(-1), p.constant(1))
}

// ln2High has so few bits that its product with an exponent is exact.
const (
	ln2High = 0.693359375
	ln2Low  = math.Ln2 - ln2High
)

// exp is 2ⁿ⁻¹·2eʳ for x = n·ln 2 + r. At the lower limit the power's bits are
// all zero, so that no result is denormal; at the upper one the product overflows.
func exp(p *program, x *register) *register {
	const rounder = 3<<22 + 126 // adding it leaves the biased exponent of 2ⁿ⁻¹ in the low bits
	r := p.clamp(x, p.constant(-87.3), p.constant(89))
	biased := p.constant(rounder)
	p.accumulate(plusProduct, biased, r, p.constant(math.Log2E))
	n := p.apply(sub, biased, p.constant(rounder))
	p.accumulate(minusProduct, r, n, p.constant(ln2High))
	p.accumulate(minusProduct, r, n, p.constant(ln2Low))
	series := p.polynomial(r, 2, 2, 1, 2./6, 2./24, 2./120, 2./720, 2./5040)
	power := p.apply(toExponent, biased)
	return p.apply(mul, series, power)
}

// logarithm is n·ln 2 + 2·artanh((m−1)/(m+1)) for x = 2ⁿ·m, with m from √½ to √2.
func logarithm(p *program, x *register) *register {
	ifDenormal := func(yes, no float64) *register {
		return p.ifLess(x, p.constant(0x1p-126), p.constant(yes), p.constant(no))
	}
	normal := p.apply(mul, x, ifDenormal(0x1p23, 1))
	shifted := p.apply(subInt, normal, p.constant(math.Sqrt2/2))
	exponent := p.apply(fromExponent, shifted)
	exponentBits := p.apply(toExponent, exponent)
	m := p.apply(subInt, normal, exponentBits)

	one := p.constant(1)
	above := p.apply(sub, m, one)
	below := p.apply(add, m, one)
	s := p.apply(div, above, below)
	square := p.apply(mul, s, s)
	series := p.polynomial(square, 2, 2./3, 2./5, 2./7, 2./9)
	y := p.apply(mul, s, series)

	n := p.apply(intToFloat, exponent)
	n = p.apply(sub, n, ifDenormal(23, 0))
	p.accumulate(plusProduct, y, n, p.constant(math.Ln2))

	// The special cases: zero, negative, and infinite or NaN.
	y = p.ifLess(p.constant(0), x, y, p.constant(math.Inf(-1)))
	y = p.ifLess(x, p.constant(0), p.constant(math.NaN()), y)
	return p.ifLess(x, p.constant(math.Inf(1)), y, x)
}

// peaks leaves the largest magnitude that each lane of x meets in dst.
func peaks(p *program) {
	x := p.argument("x")
	magnitude := p.bits(allButSign)
	largest := []*register{p.bits(0), p.bits(0)}
	p.alongUnrolled(p.length("x"), len(largest), func(offset *register, slot int) {
		v := p.load(at(x, offset))
		size := p.apply(and, v, magnitude)
		p.update(maximum, largest[slot], largest[slot], size)
	})
	dst := p.argument("dst")
	overall := p.apply(maximum, largest[0], largest[1])
	p.store(at(dst, nil), overall)
}

// reductions make one number of many. Sums are in float64.
func reductions() []loop {
	reduction := func(name string, slices []string, gather func(p *program, sum *register, terms []*register)) loop {
		return loop{
			name:   name,
			params: strings.Join(slices, ", ") + " []float32",
			sums:   true,
			describe: func(p *program) {
				var bases []*register
				for _, name := range slices {
					bases = append(bases, p.argument(name))
				}
				sums := []*register{p.bits(0), p.bits(0), p.bits(0), p.bits(0)}
				p.alongUnrolled(p.length("x"), 2, func(offset *register, slot int) {
					var low, high []*register
					for _, base := range bases {
						v := p.load(at(base, offset))
						low = append(low, p.apply(widenLow, v))
						high = append(high, p.apply(widenHigh, v))
					}
					gather(p, sums[2*slot], low)
					gather(p, sums[2*slot+1], high)
				})
				first := p.apply(add64, sums[0], sums[1])
				second := p.apply(add64, sums[2], sums[3])
				p.returnTotal(p.apply(add64, first, second))
			},
		}
	}
	return []loop{
		{name: "peaks", params: "dst, x []float32", describe: peaks},
		reduction("sum", []string{"x"}, func(p *program, sum *register, terms []*register) {
			p.update(add64, sum, sum, terms[0])
		}),
		reduction("dot", []string{"x", "y"}, func(p *program, sum *register, terms []*register) {
			p.accumulate(plusProduct64, sum, terms[0], terms[1])
		}),
	}
}
