package main

import (
	"fmt"
	"log"
	"slices"
)

// listing holds the instructions of one function until its registers are chosen.
type listing struct {
	name      string
	steps     []func()
	registers []*register
	labels    int
	tail      *register // while translating a partial vector, its count or mask
}

func (l *listing) newRegister(vector bool) *register {
	r := &register{vector: vector, first: -1}
	l.registers = append(l.registers, r)
	return r
}

func (l *listing) newVector() *register  { return l.newRegister(true) }
func (l *listing) newInteger() *register { return l.newRegister(false) }

func (l *listing) newLabel() string {
	l.labels++
	return fmt.Sprintf("l%d", l.labels)
}

// step adds an instruction. A register first used here may share its number
// with one last used here, so emit must read before it writes.
func (l *listing) step(emit func(), uses ...*register) {
	for _, r := range uses {
		if r == nil {
			continue
		}
		if r.first < 0 {
			r.first = len(l.steps)
		}
		r.last = len(l.steps)
	}
	l.steps = append(l.steps, emit)
}

// repeat runs body for as long as count is at least least. body must lower it.
func (l *listing) repeat(m machine, count *register, least int, body func()) {
	top := l.newLabel()
	end := l.newLabel()
	start := len(l.steps)
	m.label(top)
	m.jumpIfLess(count, least, end)
	body()
	m.jump(top)
	m.label(end)
	for _, r := range l.registers {
		if r.first < start && r.last >= start {
			r.last = len(l.steps) - 1 // the next round needs it too
		}
	}
}

// unlessLess runs body if r is at least least.
func (l *listing) unlessLess(m machine, r *register, least int, body func()) {
	end := l.newLabel()
	m.jumpIfLess(r, least, end)
	body()
	m.label(end)
}

// oneByOne is partial for a machine with no masks: it takes the elements one at a time, in the first lane.
func (l *listing) oneByOne(m machine, count, offset *register, body func()) {
	l.tail = count
	l.repeat(m, count, 1, func() {
		body()
		m.immediate(increase, offset, floatSize)
		m.immediate(decrease, count, 1)
	})
	l.tail = nil
}

// emit numbers the registers by linear scan, and writes the instructions.
func (l *listing) emit(integers, vectors int) {
	slices.SortStableFunc(l.registers, func(a, b *register) int { return a.first - b.first })
	// Each file holds the step until which each of its registers is busy.
	integerFile := make([]int, integers)
	vectorFile := make([]int, vectors)
	for _, r := range l.registers {
		file := integerFile
		if r.vector {
			file = vectorFile
		}
		r.number = slices.IndexFunc(file, func(last int) bool { return last <= r.first })
		if r.number < 0 {
			log.Fatalf("%s needs more than %d registers", l.name, len(file))
		}
		file[r.number] = max(r.last, r.first+1)
	}
	for _, emit := range l.steps {
		emit()
	}
}
