package main

import (
	"bytes"
	"fmt"
	"log"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	avopass "github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

var generalRegisters = []reg.GPPhysical{
	reg.RAX, reg.RBX, reg.RCX, reg.RDX, reg.RSI, reg.RDI,
	reg.R8, reg.R9, reg.R10, reg.R11, reg.R12, reg.R13, reg.R14, reg.R15,
}

// amd64 translates to AVX-512 if wide, and otherwise to AVX2 with FMA.
type amd64 struct {
	*listing
	avo       *build.Context
	wide      bool
	constants map[uint32]operand.Mem
	masks     operand.Mem // sixteen lanes of ones, then sixteen of zeros
}

func amd64Assembly() []byte {
	m := amd64{avo: build.NewContext(), constants: map[uint32]operand.Mem{}}
	m.masks = m.avo.StaticGlobal("masks")
	m.avo.DataAttributes(attr.RODATA | attr.NOPTR)
	for i := range 16 {
		m.avo.AppendDatum(operand.U64(uint64(i/8) - 1))
	}
	for _, l := range loops() {
		m.function(l, "AVX512", 16, 32)
		m.function(l, "AVX2", 8, 16)
	}
	file := must(m.avo.Result())
	if err := avopass.Compile.Execute(file); err != nil {
		log.Fatal(err)
	}
	printed := must(printer.NewGoAsm(printer.Config{}).Print(file))
	_, text, _ := bytes.Cut(printed, []byte("\n\n")) // Drops avo's own header.
	return append([]byte(header), text...)
}

func (m *amd64) function(l loop, variant string, lanes, vectors int) {
	m.listing = &listing{name: l.name + variant}
	m.wide = lanes == 16
	m.avo.Function(m.name)
	m.avo.Attributes(attr.NOSPLIT)
	m.avo.SignatureExpr("func" + l.signature())
	l.describe(&program{machine: m, listing: m.listing, lanes: lanes, vectors: vectors})
	if l.flushes {
		const (
			flushToZero      = 1 << 15
			denormalsAreZero = 1 << 6
		)
		saved := m.avo.AllocLocal(4)
		changed := m.avo.AllocLocal(4)
		m.avo.VSTMXCSR(saved)
		m.avo.MOVL(saved, reg.EAX)
		m.avo.ORL(operand.U32(flushToZero|denormalsAreZero), reg.EAX)
		m.avo.MOVL(reg.EAX, changed)
		m.avo.VLDMXCSR(changed)
		m.step(func() { m.avo.VLDMXCSR(saved) })
	}
	m.emit(len(generalRegisters), vectors)
	m.avo.VZEROUPPER()
	m.avo.RET()
}

func sized(r *register, size reg.Spec) reg.Physical {
	return reg.Vector.Lookup(reg.Index(r.number), size)
}

func (m *amd64) physical(r *register) reg.Physical {
	switch {
	case !r.vector:
		return generalRegisters[r.number]
	case m.wide:
		return sized(r, reg.S512)
	}
	return sized(r, reg.S256)
}

func (m *amd64) memory(a address) operand.Mem {
	mem := operand.Mem{Base: m.physical(a.base), Disp: a.offset}
	if a.index != nil {
		return mem.Idx(m.physical(a.index), 1)
	}
	return mem
}

func (m *amd64) loadInteger(c gotypes.Component) *register {
	r := m.newInteger()
	m.step(func() { m.avo.MOVQ(inFrame(c), m.physical(r)) }, r)
	return r
}

func (m *amd64) argument(name string) *register {
	param := m.avo.Param(name)
	return m.loadInteger(valueOrBase(param))
}

func (m *amd64) length(name string) *register { return m.loadInteger(m.avo.Param(name).Len()) }

func (m *amd64) scalar(name string) *register {
	v := m.newVector()
	param := inFrame(m.avo.Param(name))
	m.step(func() { m.avo.VBROADCASTSS(param, m.physical(v)) }, v)
	return v
}

func (m *amd64) returnTotal(v *register) {
	upper := m.newVector()
	m.step(func() {}, upper)
	m.step(func() {
		if m.wide {
			m.avo.VEXTRACTF64X4(operand.U8(1), m.physical(v), sized(upper, reg.S256))
			m.avo.VADDPD(sized(upper, reg.S256), sized(v, reg.S256), sized(v, reg.S256))
		}
		low := sized(v, reg.S128)
		high := sized(upper, reg.S128)
		m.avo.VEXTRACTF128(operand.U8(1), sized(v, reg.S256), high)
		m.avo.VADDPD(high, low, low)
		m.avo.VHADDPD(low, low, low)
		m.avo.VMOVSD(low, inFrame(m.avo.ReturnIndex(0)))
	}, v, upper)
}

func (m *amd64) arithmetic(op intOperation, src, dst operand.Op) {
	switch op {
	case set:
		m.avo.MOVQ(src, dst)
	case increase:
		m.avo.ADDQ(src, dst)
	case decrease:
		m.avo.SUBQ(src, dst)
	case multiply:
		if operand.IsRegister(src) {
			m.avo.IMULQ(src, dst)
		} else {
			m.avo.IMUL3Q(src, dst, dst)
		}
	}
}

func (m *amd64) integer(op intOperation, dst, src *register) {
	m.step(func() { m.arithmetic(op, m.physical(src), m.physical(dst)) }, dst, src)
}

func (m *amd64) immediate(op intOperation, dst *register, value int) {
	m.step(func() { m.arithmetic(op, operand.I32(value), m.physical(dst)) }, dst)
}

func (m *amd64) label(name string) { m.step(func() { m.avo.Label(name) }) }
func (m *amd64) jump(label string) { m.step(func() { m.avo.JMP(operand.LabelRef(label)) }) }

func (m *amd64) jumpIfLess(r *register, value int, label string) {
	m.step(func() {
		m.avo.CMPQ(m.physical(r), operand.I32(value))
		m.avo.JL(operand.LabelRef(label))
	}, r)
}

func (m *amd64) bits(pattern uint32) *register {
	v := m.newVector()
	if pattern == 0 {
		m.step(func() { m.avo.VXORPS(m.physical(v), m.physical(v), m.physical(v)) }, v)
		return v
	}
	if _, known := m.constants[pattern]; !known {
		m.constants[pattern] = m.avo.StaticGlobal(fmt.Sprintf("bits%08x", pattern))
		m.avo.DataAttributes(attr.RODATA | attr.NOPTR)
		m.avo.AppendDatum(operand.U32(pattern))
	}
	m.step(func() { m.avo.VBROADCASTSS(m.constants[pattern], m.physical(v)) }, v)
	return v
}

// partial keeps the mask in K1. AVX2 has no mask registers, and no vector to
// spare, so it keeps the mask's address.
func (m *amd64) partial(count, _ *register, body func()) {
	m.unlessLess(m, count, 1, func() {
		m.immediate(multiply, count, -floatSize)
		m.tail = m.newInteger()
		mask := m.tail
		m.step(func() { m.avo.LEAQ(m.masks.Offset(16*floatSize), m.physical(mask)) }, mask)
		m.integer(increase, mask, count)
		if m.wide {
			v := m.mask()
			m.step(func() { m.avo.VPMOVD2M(m.physical(v), reg.K1) }, v)
		}
		body()
		m.tail = nil
	})
}

func (m *amd64) mask() *register { return m.loadWhole(at(m.tail, nil)) }

func (m *amd64) loadWhole(from address) *register {
	v := m.newVector()
	m.step(func() { m.avo.VMOVUPS(m.memory(from), m.physical(v)) }, v, from.base, from.index)
	return v
}

func (m *amd64) load(from address) *register {
	if m.tail == nil {
		return m.loadWhole(from)
	}
	if m.wide {
		v := m.newVector()
		m.step(func() { m.avo.VMOVUPS_Z(m.memory(from), reg.K1, m.physical(v)) }, v, from.base, from.index)
		return v
	}
	v := m.mask()
	m.step(func() { m.avo.VMASKMOVPS(m.memory(from), m.physical(v), m.physical(v)) }, v, from.base, from.index)
	return v
}

func (m *amd64) store(to address, v *register) {
	switch {
	case m.tail == nil:
		m.step(func() { m.avo.VMOVUPS(m.physical(v), m.memory(to)) }, v, to.base, to.index)
	case m.wide:
		m.step(func() { m.avo.VMOVUPS(m.physical(v), reg.K1, m.memory(to)) }, v, to.base, to.index)
	default:
		mask := m.mask()
		m.step(func() { m.avo.VMASKMOVPS(m.physical(v), m.physical(mask), m.memory(to)) }, v, mask, to.base, to.index)
	}
}

func (m *amd64) factor(from address) *register { return m.broadcast(from) }

func (m *amd64) broadcast(from address) *register {
	v := m.newVector()
	m.step(func() { m.avo.VBROADCASTSS(m.memory(from), m.physical(v)) }, v, from.base, from.index)
	return v
}
