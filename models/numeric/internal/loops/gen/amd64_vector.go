package main

import (
	"slices"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (m *amd64) update(op operation, dst *register, operands ...*register) {
	m.step(func() {
		// Go's assembler lists the sources backwards, then the destination.
		var ops []operand.Op
		for _, r := range slices.Backward(operands) {
			ops = append(ops, m.physical(r))
		}
		ops = append(ops, m.physical(dst))
		emit := m.instruction(op, operands[0], dst)
		emit(ops...)
	}, append(operands, dst)...)
}

func (m *amd64) instruction(op operation, src, dst *register) func(...operand.Op) {
	a := m.avo
	with := func(imm uint8, instruction func(...operand.Op)) func(...operand.Op) {
		return func(ops ...operand.Op) {
			immediate := []operand.Op{operand.U8(imm)}
			instruction(append(immediate, ops...)...)
		}
	}
	half := reg.S128
	extract := func(ops ...operand.Op) { a.VEXTRACTF128(ops[0], ops[1], ops[2]) }
	permute := func(ops ...operand.Op) { a.VPERM2F128(ops[0], ops[1], ops[2], ops[3]) }
	even := with(0x20, permute)
	odd := with(0x31, permute)
	if m.wide {
		half = reg.S256
		extract = a.VEXTRACTF64X4
		even = with(0x88, a.VSHUFF32X4)
		odd = with(0xdd, a.VSHUFF32X4)
	}
	return map[operation]func(...operand.Op){
		add:          a.VADDPS,
		sub:          a.VSUBPS,
		mul:          a.VMULPS,
		div:          a.VDIVPS,
		minimum:      a.VMINPS,
		maximum:      a.VMAXPS,
		sqrt:         a.VSQRTPS,
		and:          a.VANDPS,
		duplicate:    a.VMOVAPS,
		add64:        a.VADDPD,
		subInt:       a.VPSUBD,
		toExponent:   with(23, a.VPSLLD),
		fromExponent: with(23, a.VPSRAD),
		intToFloat:   a.VCVTDQ2PS,
		zipLow:       a.VUNPCKLPS,
		zipHigh:      a.VUNPCKHPS,
		evenQuads:    even,
		oddQuads:     odd,
		widenLow:     func(...operand.Op) { a.VCVTPS2PD(sized(src, half), m.physical(dst)) },
		widenHigh: func(...operand.Op) {
			extract(operand.U8(1), m.physical(src), sized(dst, half))
			a.VCVTPS2PD(sized(dst, half), m.physical(dst))
		},
	}[op]
}

func (m *amd64) accumulate(op accumulation, sum, a, b *register) {
	instruction := map[accumulation]func(...operand.Op){
		plusProduct:   m.avo.VFMADD231PS,
		minusProduct:  m.avo.VFNMADD231PS,
		plusProduct64: m.avo.VFMADD231PD,
	}[op]
	m.step(func() { instruction(m.physical(b), m.physical(a), m.physical(sum)) }, sum, a, b)
}

func (m *amd64) accumulateFactor(sum, a, factor *register) { m.accumulate(plusProduct, sum, a, factor) }

func (m *amd64) ifLess(a, b, yes, no *register) *register {
	const less = operand.U8(0x11)
	v := m.newVector()
	if m.wide {
		m.step(func() { m.avo.VCMPPS(less, m.physical(b), m.physical(a), reg.K2) }, a, b)
		m.step(func() { m.avo.VBLENDMPS(m.physical(yes), m.physical(no), reg.K2, m.physical(v)) }, v, yes, no)
		return v
	}
	m.step(func() { m.avo.VCMPPS(less, m.physical(b), m.physical(a), m.physical(v)) }, v, a, b)
	m.step(func() { m.avo.VBLENDVPS(m.physical(v), m.physical(yes), m.physical(no), m.physical(v)) }, v, yes, no)
	return v
}
