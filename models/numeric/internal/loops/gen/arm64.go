package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/gotypes"
)

// R0 to R15 are allocated. These two are set aside.
const (
	scratch       = "R16"
	constantTable = "R17"
)

// arm64 translates to NEON, which handles denormals at full speed.
type arm64 struct {
	*listing
	text      strings.Builder
	signature *gotypes.Signature
	constants []uint32
}

func arm64Assembly() []byte {
	var m arm64
	m.text.WriteString(header + "#include \"textflag.h\"\n")
	for _, l := range loops() {
		m.listing = &listing{name: l.name + "NEON"}
		m.signature = must(gotypes.ParseSignature("func" + l.signature()))
		fmt.Fprintf(&m.text, "\n// func %s%s\n", m.name, l.signature())
		fmt.Fprintf(&m.text, "TEXT ·%s(SB), NOSPLIT, $0-%d\n", m.name, m.signature.Bytes())
		m.line("MOVD $constants<>(SB), %s", constantTable)
		const lanes = 4
		const integers = 16
		const vectors = 32
		l.describe(&program{machine: &m, listing: m.listing, lanes: lanes, vectors: vectors})
		m.emit(integers, vectors)
		m.line("RET")
	}
	m.text.WriteString("\n")
	for i := range 2 * len(m.constants) {
		fmt.Fprintf(&m.text, "DATA constants<>+%d(SB)/8, $0x%08x%08[2]x\n", 8*i, m.constants[i/2])
	}
	fmt.Fprintf(&m.text, "GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", 16*len(m.constants))
	return []byte(m.text.String())
}

func (m *arm64) line(format string, args ...any) { fmt.Fprintf(&m.text, "\t"+format+"\n", args...) }

// encoding is a vector instruction with its register fields clear. Go's
// assembler has no names for most of them.
type encoding struct {
	name string
	word int
}

// fieldShifts locate the destination and the two sources in an instruction.
var fieldShifts = [...]int{0, 5, 16}

// spreadFirstLane copies a vector's first lane to all the others.
var spreadFirstLane = encoding{"dup.4s", 0x4e040400}

// encode adds an instruction on a destination and up to two sources.
func (m *arm64) encode(e encoding, registers ...*register) {
	m.step(func() {
		word := e.word
		names := make([]string, len(registers))
		for i, r := range registers {
			word |= r.number << fieldShifts[i]
			names[i] = fmt.Sprint("v", r.number)
		}
		m.line("WORD $0x%08x // %s %s", word, e.name, strings.Join(names, ", "))
	}, registers...)
}

func (m *arm64) loadInteger(c gotypes.Component) *register {
	r := m.newInteger()
	m.step(func() { m.line("MOVD %s, R%d", inFrame(c).Asm(), r.number) }, r)
	return r
}

func (m *arm64) argument(name string) *register {
	param := m.signature.Params().Lookup(name)
	return m.loadInteger(valueOrBase(param))
}

func (m *arm64) length(name string) *register {
	param := m.signature.Params().Lookup(name)
	return m.loadInteger(param.Len())
}

func (m *arm64) scalar(name string) *register {
	v := m.newVector()
	param := inFrame(m.signature.Params().Lookup(name))
	m.step(func() { m.line("FMOVS %s, F%d", param.Asm(), v.number) }, v)
	m.encode(spreadFirstLane, v, v)
	return v
}

func (m *arm64) returnTotal(v *register) {
	m.encode(encoding{"faddp.2d", 0x7e70d800}, v, v)
	result := inFrame(m.signature.Results().At(0))
	m.step(func() { m.line("FMOVD F%d, %s", v.number, result.Asm()) }, v)
}

var arm64Arithmetic = map[intOperation]string{set: "MOVD", increase: "ADD", decrease: "SUB", multiply: "MUL"}

func (m *arm64) integer(op intOperation, dst, src *register) {
	m.step(func() { m.line("%s R%d, R%d", arm64Arithmetic[op], src.number, dst.number) }, dst, src)
}

func (m *arm64) immediate(op intOperation, dst *register, value int) {
	m.step(func() {
		source := fmt.Sprint("$", value)
		if op == multiply {
			m.line("MOVD %s, %s", source, scratch)
			source = scratch
		}
		m.line("%s %s, R%d", arm64Arithmetic[op], source, dst.number)
	}, dst)
}

func (m *arm64) label(name string) { m.step(func() { m.text.WriteString(name + ":\n") }) }
func (m *arm64) jump(label string) { m.step(func() { m.line("B %s", label) }) }

func (m *arm64) jumpIfLess(r *register, value int, label string) {
	m.step(func() {
		m.line("CMP $%d, R%d", value, r.number)
		m.line("BLT %s", label)
	}, r)
}

func (m *arm64) bits(pattern uint32) *register {
	v := m.newVector()
	if pattern == 0 {
		m.encode(encoding{"movi.2d 0", 0x6f00e400}, v)
		return v
	}
	if !slices.Contains(m.constants, pattern) {
		m.constants = append(m.constants, pattern)
	}
	offset := 16 * slices.Index(m.constants, pattern)
	m.step(func() { m.line("FMOVQ %d(%s), F%d", offset, constantTable, v.number) }, v)
	return v
}

func (m *arm64) partial(count, offset *register, body func()) { m.oneByOne(m, count, offset, body) }

// transfer loads or stores a whole vector, or only its first lane.
func (m *arm64) transfer(v *register, a address, loading, whole bool) *register {
	m.step(func() {
		e := encoding{"FMOVS", 0xbc206800}
		if whole {
			e = encoding{"FMOVQ", 0x3ca06800}
		}
		base := a.base.number
		if a.index == nil {
			if loading {
				m.line("%s %d(R%d), F%d", e.name, a.offset, base, v.number)
			} else {
				m.line("%s F%d, %d(R%d)", e.name, v.number, a.offset, base)
			}
			return
		}
		const loadBit = 1 << 22
		index := a.index.number
		word := e.word | index<<16 | base<<5 | v.number
		if loading {
			m.line("WORD $0x%08x // %s (R%d)(R%d), F%d", word|loadBit, e.name, base, index, v.number)
		} else {
			m.line("WORD $0x%08x // %s F%d, (R%d)(R%d)", word, e.name, v.number, base, index)
		}
	}, v, a.base, a.index)
	return v
}

func (m *arm64) load(from address) *register {
	return m.transfer(m.newVector(), from, true, m.tail == nil)
}

func (m *arm64) store(to address, v *register) { m.transfer(v, to, false, m.tail == nil) }

func (m *arm64) factor(from address) *register { return m.transfer(m.newVector(), from, true, false) }

func (m *arm64) broadcast(from address) *register {
	v := m.factor(from)
	m.encode(spreadFirstLane, v, v)
	return v
}

func (m *arm64) update(op operation, dst *register, operands ...*register) {
	if op == duplicate {
		operands = append(operands, operands[0])
	}
	registers := append([]*register{dst}, operands...)
	m.encode(neonOperations[op], registers...)
}

var neonOperations = map[operation]encoding{
	add:          {"fadd.4s", 0x4e20d400},
	sub:          {"fsub.4s", 0x4ea0d400},
	mul:          {"fmul.4s", 0x6e20dc00},
	div:          {"fdiv.4s", 0x6e20fc00},
	minimum:      {"fmin.4s", 0x4ea0f400},
	maximum:      {"fmax.4s", 0x4e20f400},
	sqrt:         {"fsqrt.4s", 0x6ea1f800},
	and:          {"and.16b", 0x4e201c00},
	duplicate:    {"orr.16b", 0x4ea01c00},
	subInt:       {"sub.4s", 0x6ea08400},
	toExponent:   {"shl.4s 23", 0x4f375400},
	fromExponent: {"sshr.4s 23", 0x4f290400},
	intToFloat:   {"scvtf.4s", 0x4e21d800},
	zipLow:       {"zip1.4s", 0x4e803800},
	zipHigh:      {"zip2.4s", 0x4e807800},
	widenLow:     {"fcvtl", 0x0e617800},
	widenHigh:    {"fcvtl2", 0x4e617800},
	add64:        {"fadd.2d", 0x4e60d400},
}

func (m *arm64) accumulate(op accumulation, sum, a, b *register) {
	m.encode(neonAccumulations[op], sum, a, b)
}

var neonAccumulations = map[accumulation]encoding{
	plusProduct:   {"fmla.4s", 0x4e20cc00},
	minusProduct:  {"fmls.4s", 0x4ea0cc00},
	plusProduct64: {"fmla.2d", 0x4e60cc00},
}

func (m *arm64) accumulateFactor(sum, a, factor *register) {
	m.encode(encoding{"fmla.4s by lane 0", 0x4f801000}, sum, a, factor)
}

func (m *arm64) ifLess(a, b, yes, no *register) *register {
	v := m.newVector()
	m.encode(encoding{"fcmgt.4s", 0x6ea0e400}, v, b, a)
	m.encode(encoding{"bsl.16b", 0x6e601c00}, v, yes, no)
	return v
}
