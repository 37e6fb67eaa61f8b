package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The locals that follow a function's parameters. The browser maps them to real registers.
const wasmIntegers, wasmVectors = 32, 32

// wasm translates to WebAssembly's SIMD128.
type wasm struct {
	*listing
	params     []flatParameter
	fused      bool
	statements []statement
}

// wasmBody returns a loop's locals and instructions.
func wasmBody(l loop, fused bool) code {
	const lanes = 4
	const vectors = 16 // The tiles must fit the registers of x86.
	m := &wasm{listing: &listing{name: l.name}, params: l.flatParameters(), fused: fused}
	l.describe(&program{machine: m, listing: m.listing, lanes: lanes, vectors: vectors})
	m.emit(wasmIntegers, wasmVectors)
	locals := list(code{wasmIntegers, i32}, code{wasmVectors, v128})
	return slices.Concat(locals, structured(m.statements), code{opEnd})
}

// simd returns a vector instruction.
func simd(op int, immediates ...byte) code {
	const prefix = 0xfd
	return slices.Concat(code{prefix}, unsigned(op), immediates)
}

// shuffle returns the instruction that picks four lanes from the eight of two vectors.
func shuffle(lanes ...byte) code {
	const op = 13
	var picks []byte
	for _, lane := range lanes {
		picks = append(picks, 4*lane, 4*lane+1, 4*lane+2, 4*lane+3)
	}
	return simd(op, picks...)
}

// The vector instructions that wasmOperations and wasmAccumulations do not have.
const (
	simdLoad       = 0
	simdLoadSplat  = 9
	simdStore      = 11
	simdConst      = 12
	simdSplat      = 19
	simdLane64     = 33
	simdLess       = 67
	simdSelect     = 82
	simdStoreLane  = 90
	simdLoadScalar = 92
)

var wasmOperations = map[operation]code{
	add:          simd(228),
	sub:          simd(229),
	mul:          simd(230),
	div:          simd(231),
	minimum:      simd(234),
	maximum:      simd(235),
	sqrt:         simd(227),
	and:          simd(78),
	duplicate:    nil,
	subInt:       simd(177),
	toExponent:   append(integerConstant(23), simd(171)...),
	fromExponent: append(integerConstant(23), simd(172)...),
	intToFloat:   simd(250),
	zipLow:       shuffle(0, 4, 1, 5),
	zipHigh:      shuffle(2, 6, 3, 7),
	widenLow:     simd(95),
	widenHigh:    append(shuffle(2, 3, 2, 3), simd(95)...),
	add64:        simd(240),
}

// wasmAccumulations has each as two instructions on sum, a and b, and as one on a, b and sum.
var wasmAccumulations = map[accumulation]struct{ separate, fused code }{
	plusProduct:   {append(simd(230), simd(228)...), simd(261)},
	minusProduct:  {append(simd(230), simd(229)...), simd(262)},
	plusProduct64: {append(simd(242), simd(240)...), simd(263)},
}

func (m *wasm) local(r *register) int {
	if r.vector {
		return len(m.params) + wasmIntegers + r.number
	}
	return len(m.params) + r.number
}

// push returns the code that puts registers on the stack. They must have their numbers.
func (m *wasm) push(registers ...*register) (pushes code) {
	for _, r := range registers {
		pushes = append(pushes, instruction(opLocalGet, m.local(r))...)
	}
	return pushes
}

func (m *wasm) write(pieces ...code) {
	m.statements = append(m.statements, statement{code: slices.Concat(pieces...)})
}

// assign sets dst to what some instructions make of the operands.
func (m *wasm) assign(dst *register, instructions code, operands ...*register) *register {
	m.step(func() {
		m.write(m.push(operands...), instructions, instruction(opLocalSet, m.local(dst)))
	}, append([]*register{dst}, operands...)...)
	return dst
}

func (m *wasm) parameter(name string) code {
	index := slices.IndexFunc(m.params, func(p flatParameter) bool { return p.name == name })
	return instruction(opLocalGet, index)
}

func (m *wasm) argument(name string) *register { return m.assign(m.newInteger(), m.parameter(name)) }
func (m *wasm) length(name string) *register   { return m.argument(lengthOf(name)) }

func (m *wasm) scalar(name string) *register {
	return m.assign(m.newVector(), append(m.parameter(name), simd(simdSplat)...))
}

func (m *wasm) returnTotal(v *register) {
	m.step(func() {
		m.write(m.push(v), simd(simdLane64, 0), m.push(v), simd(simdLane64, 1), code{opAdd64, opReturn})
	}, v)
}

var wasmArithmetic = map[intOperation]byte{increase: opAdd, decrease: opSub, multiply: opMul}

func (m *wasm) integer(op intOperation, dst, src *register) {
	if op == set {
		m.assign(dst, nil, src)
		return
	}
	m.assign(dst, code{wasmArithmetic[op]}, dst, src)
}

func (m *wasm) immediate(op intOperation, dst *register, value int) {
	if op == set {
		m.assign(dst, integerConstant(value))
		return
	}
	m.assign(dst, append(integerConstant(value), wasmArithmetic[op]), dst)
}

func (m *wasm) label(name string) {
	m.step(func() { m.statements = append(m.statements, statement{label: name}) })
}

func (m *wasm) jump(label string) {
	m.step(func() { m.statements = append(m.statements, statement{code: code{opBranch}, target: label}) })
}

func (m *wasm) jumpIfLess(r *register, value int, label string) {
	m.step(func() {
		test := slices.Concat(m.push(r), integerConstant(value), code{opLess, opBranchIf})
		m.statements = append(m.statements, statement{code: test, target: label})
	}, r)
}

func (m *wasm) bits(pattern uint32) *register {
	lane := binary.LittleEndian.AppendUint32(nil, pattern)
	return m.assign(m.newVector(), simd(simdConst, bytes.Repeat(lane, 4)...))
}

// access returns a load or a store at an offset. It promises only a float's alignment.
func access(op, offset int) code {
	const log2Alignment = 2
	return append(simd(op, log2Alignment), unsigned(offset)...)
}

// pushAddress returns the code that puts an address, less its offset, on the stack.
func (m *wasm) pushAddress(a address) code {
	if a.index == nil {
		return m.push(a.base)
	}
	return append(m.push(a.base, a.index), opAdd)
}

func (m *wasm) fetch(op int, from address) *register {
	v := m.newVector()
	m.step(func() {
		m.write(m.pushAddress(from), access(op, from.offset), instruction(opLocalSet, m.local(v)))
	}, v, from.base, from.index)
	return v
}

func (m *wasm) load(from address) *register {
	if m.tail != nil {
		return m.fetch(simdLoadScalar, from)
	}
	return m.fetch(simdLoad, from)
}

func (m *wasm) store(to address, v *register) {
	const firstLane = 0
	store := access(simdStore, to.offset)
	if m.tail != nil {
		store = append(access(simdStoreLane, to.offset), firstLane)
	}
	m.step(func() { m.write(m.pushAddress(to), m.push(v), store) }, v, to.base, to.index)
}

func (m *wasm) factor(from address) *register    { return m.broadcast(from) }
func (m *wasm) broadcast(from address) *register { return m.fetch(simdLoadSplat, from) }

func (m *wasm) partial(count, offset *register, body func()) { m.oneByOne(m, count, offset, body) }

func (m *wasm) update(op operation, dst *register, operands ...*register) {
	switch op {
	case minimum, maximum: // These let a NaN in their first operand through.
		operands = []*register{operands[1], operands[0]}
	case widenHigh:
		operands = []*register{operands[0], operands[0]}
	}
	m.assign(dst, wasmOperations[op], operands...)
}

func (m *wasm) accumulate(op accumulation, sum, a, b *register) {
	if m.fused {
		m.assign(sum, wasmAccumulations[op].fused, a, b, sum)
		return
	}
	m.assign(sum, wasmAccumulations[op].separate, sum, a, b)
}

func (m *wasm) accumulateFactor(sum, a, factor *register) { m.accumulate(plusProduct, sum, a, factor) }

func (m *wasm) ifLess(a, b, yes, no *register) *register {
	return m.assign(m.newVector(), append(simd(simdLess), simd(simdSelect)...), yes, no, a, b)
}
