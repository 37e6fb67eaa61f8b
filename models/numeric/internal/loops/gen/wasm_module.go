package main

import (
	"encoding/binary"
	"slices"
)

// This file is WebAssembly's binary format, as far as the loops need it.

// code is a piece of a module.
type code = []byte

// The types of values.
const (
	i32     = 0x7f
	f32     = 0x7d
	f64     = 0x7c
	v128    = 0x7b
	funcRef = 0x70
)

// The sections of a module, in the order that they must have.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	tableSection    = 4
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
)

// The kinds of import and export.
const (
	functionKind = iota
	tableKind
	memoryKind
)

// The scalar instructions.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opReturn       = 0x0f
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opConst        = 0x41
	opLess         = 0x48
	opAdd          = 0x6a
	opSub          = 0x6b
	opMul          = 0x6c
	opAdd64        = 0xa0
)

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

// signed is LEB128 in two's complement, which is not Go's zig-zag varint.
func signed(n int) code {
	if n >= -64 && n < 64 {
		return code{byte(n & 0x7f)}
	}
	return append(code{byte(n&0x7f | 0x80)}, signed(n>>7)...)
}

func withLength(content code) code { return append(unsigned(len(content)), content...) }

func list(items ...code) code { return append(unsigned(len(items)), slices.Concat(items...)...) }

func section(id byte, items ...code) code { return append(code{id}, withLength(list(items...))...) }

func module(sections ...code) code {
	return append(code("\x00asm\x01\x00\x00\x00"), slices.Concat(sections...)...)
}

func instruction(op byte, index int) code { return append(code{op}, unsigned(index)...) }

func integerConstant(value int) code { return append(code{opConst}, signed(value)...) }

// wasmType is the type of a loop's function.
func wasmType(l loop) code {
	const function = 0x60
	var results code
	if l.sums {
		results = code{f64}
	}
	var params code
	for _, p := range l.flatParameters() {
		params = append(params, p.valueType)
	}
	return slices.Concat(code{function}, withLength(params), withLength(results))
}

// eachLoop returns a piece for every loop. A loop's type, function and slot in the table share its index.
func eachLoop(piece func(index int, l loop) code) (pieces []code) {
	for i, l := range loops() {
		pieces = append(pieces, piece(i, l))
	}
	return pieces
}

func loopTypes() code {
	return section(typeSection, eachLoop(func(_ int, l loop) code { return wasmType(l) })...)
}

func loopIndices() []code { return eachLoop(func(i int, _ loop) code { return unsigned(i) }) }

// atLeast is the size of a table or a memory that has no upper limit.
func atLeast(size int) code { return append(code{0}, unsigned(size)...) }

func loopTable() code { return append(code{funcRef}, atLeast(len(loops()))...) }

// wasmLinks returns the module that Go's imports. The loops need Go's memory, which
// exists only once Go has its imports, so these only call through a table that is
// filled afterwards. A call costs half as much as one through JavaScript.
func wasmLinks() code {
	exports := eachLoop(func(i int, l loop) code {
		return slices.Concat(withLength(code(l.name)), instruction(functionKind, i))
	})
	exports = append(exports, slices.Concat(withLength(code("table")), instruction(tableKind, 0)))
	bodies := eachLoop(func(i int, l loop) code {
		const theTable = 0
		body := list()
		for param := range l.flatParameters() {
			body = append(body, instruction(opLocalGet, param)...)
		}
		body = slices.Concat(body, integerConstant(i), instruction(opCallIndirect, i), code{theTable, opEnd})
		return withLength(body)
	})
	return module(
		loopTypes(),
		section(functionSection, loopIndices()...),
		section(tableSection, loopTable()),
		section(exportSection, exports...),
		section(codeSection, bodies...),
	)
}

// wasmLoops returns the module of the loops, which puts them into the links' table.
// With fused set it needs relaxed SIMD, which WebKit lacks.
func wasmLoops(fused bool) code {
	imported := func(name string, kind byte, description code) code {
		return slices.Concat(withLength(code("peel")), withLength(code(name)), code{kind}, description)
	}
	const fillsTheTable = 0
	fill := slices.Concat(code{fillsTheTable}, integerConstant(0), code{opEnd}, list(loopIndices()...))
	bodies := eachLoop(func(_ int, l loop) code { return withLength(wasmBody(l, fused)) })
	return module(
		loopTypes(),
		section(importSection, imported("table", tableKind, loopTable()), imported("memory", memoryKind, atLeast(0))),
		section(functionSection, loopIndices()...),
		section(elementSection, fill),
		section(codeSection, bodies...),
	)
}
