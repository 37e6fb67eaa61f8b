package main

import (
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
)

// register is an integer or a vector register. Its number is chosen once the
// whole loop is described.
type register struct {
	vector bool
	number int
	first  int // the step that first uses it
	last   int // the step after which it is free
}

// address is base + index + offset, in bytes. It has an index or an offset, not both.
type address struct {
	base   *register
	index  *register
	offset int
}

// operation makes a vector from one or two others.
type operation int

const (
	add operation = iota
	sub
	mul
	div
	minimum // a NaN in the second operand comes through
	maximum // likewise
	sqrt
	and
	duplicate
	subInt
	toExponent   // integer shift left by 23 bits
	fromExponent // signed integer shift right by 23 bits
	intToFloat
	zipLow    // a0 b0 a1 b1, in each group of four lanes
	zipHigh   // a2 b2 a3 b3
	evenQuads // the even groups of four lanes of a, then those of b
	oddQuads
	widenLow // half of the lanes, as float64
	widenHigh
	add64
)

// accumulation adds a product to a vector in place, rounding once.
type accumulation int

const (
	plusProduct accumulation = iota
	minusProduct
	plusProduct64
)

// intOperation changes an integer register in place.
type intOperation int

const (
	set intOperation = iota
	increase
	decrease
	multiply
)

// machine translates the imaginary machine's instructions to a real one's.
type machine interface {
	// argument loads an int, or the address of a slice. length loads a slice's
	// length, and scalar puts a float32 argument in every lane.
	argument(name string) *register
	length(name string) *register
	scalar(name string) *register
	// returnTotal returns the sum of v's float64 lanes.
	returnTotal(v *register)

	integer(op intOperation, dst, src *register)
	immediate(op intOperation, dst *register, value int)
	label(name string)
	jump(label string)
	jumpIfLess(r *register, value int, label string)

	// bits puts a constant in every lane.
	bits(pattern uint32) *register
	load(from address) *register
	store(to address, v *register)
	// factor loads one float32, for use as the last operand of accumulateFactor.
	factor(from address) *register
	broadcast(from address) *register
	// partial runs body on the last count elements, fewer than a vector, which
	// are at offset. Lanes beyond them load as zero. It may change both registers.
	partial(count, offset *register, body func())

	update(op operation, dst *register, operands ...*register)
	accumulate(op accumulation, sum, a, b *register)
	accumulateFactor(sum, a, factor *register)
	// ifLess is a < b ? yes : no, in each lane.
	ifLess(a, b, yes, no *register) *register
}

// inFrame returns where an argument is. Both processors lay their frames out alike.
func inFrame(c gotypes.Component) operand.Mem { return must(c.Resolve()).Addr }

// valueOrBase returns an int argument itself, or a slice's address.
func valueOrBase(c gotypes.Component) gotypes.Component {
	if _, err := c.Resolve(); err != nil {
		return c.Base()
	}
	return c
}
