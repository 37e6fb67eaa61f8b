package main

import "math"

const floatSize = 4

// program is what a loop is described with: a machine, and the idioms built on it.
type program struct {
	machine
	*listing
	lanes   int // floats in a vector
	vectors int // vector registers
}

func (p *program) vectorSize() int { return p.lanes * floatSize }

func (p *program) constant(v float64) *register { return p.bits(math.Float32bits(float32(v))) }

func (p *program) apply(op operation, operands ...*register) *register {
	v := p.newVector()
	p.update(op, v, operands...)
	return v
}

func (p *program) zero() *register {
	r := p.newInteger()
	p.immediate(set, r, 0)
	return r
}

// sum returns the sum of integers in a new register.
func (p *program) sum(first *register, rest ...*register) *register {
	r := p.newInteger()
	p.integer(set, r, first)
	for _, term := range rest {
		p.integer(increase, r, term)
	}
	return r
}

// bytes loads an argument that counts floats, in bytes.
func (p *program) bytes(name string) *register {
	r := p.argument(name)
	p.immediate(multiply, r, floatSize)
	return r
}

// countDown runs body once for each whole step in count, which it uses up.
func (p *program) countDown(count *register, step int, body func()) {
	p.repeat(p.machine, count, step, func() {
		body()
		p.immediate(decrease, count, step)
	})
}

// branch runs the first case, from highest down to lowest, whose threshold the
// named argument reaches.
func (p *program) branch(name string, highest, lowest int, threshold func(c int) int, body func(c int)) {
	end := p.newLabel()
	for c := highest; c >= lowest; c-- {
		p.unlessLess(p.machine, p.argument(name), threshold(c), func() {
			body(c)
			p.jump(end)
		})
	}
	p.label(end)
}

// along runs body on each vector of count floats, given its offset in bytes.
// It uses count up.
func (p *program) along(count *register, body func(offset *register)) {
	p.alongUnrolled(count, 1, func(offset *register, _ int) { body(offset) })
}

// alongUnrolled takes several vectors a round, and tells body which it is on.
func (p *program) alongUnrolled(count *register, unroll int, body func(offset *register, slot int)) {
	offset := p.zero()
	rounds := func(slots int) {
		p.countDown(count, slots*p.lanes, func() {
			for slot := range slots {
				body(offset, slot)
				p.immediate(increase, offset, p.vectorSize())
			}
		})
	}
	if unroll > 1 {
		rounds(unroll)
	}
	rounds(1)
	p.partial(count, offset, func() { body(offset, 0) })
}

func (p *program) clamp(x, lo, hi *register) *register {
	raised := p.apply(maximum, lo, x)
	return p.apply(minimum, hi, raised)
}

// polynomial returns c[0] + c[1]·x + c[2]·x² + …, by Horner's rule.
func (p *program) polynomial(x *register, c ...float64) *register {
	if len(c) == 1 {
		return p.constant(c[0])
	}
	higher := p.polynomial(x, c[1:]...)
	sum := p.constant(c[0])
	p.accumulate(plusProduct, sum, higher, x)
	return sum
}

func at(base, index *register) address { return address{base: base, index: index} }
