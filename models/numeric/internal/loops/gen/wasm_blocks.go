package main

import (
	"cmp"
	"slices"
)

// statement is a label, a jump, or some code that leaves nothing on the stack.
type statement struct {
	code code
	// label is set if the statement is one.
	label string
	// target is set if the code ends in a branch that still lacks its depth.
	target string
}

// span is the statements that a block or a loop encloses, from first to last.
type span struct {
	opening byte
	label   string
	first   int
	last    int
}

// structured turns labels and jumps into all that WebAssembly has: a block, to whose
// end one can jump forwards, and a loop, to whose start one can jump back.
func structured(statements []statement) (body code) {
	const noResult = 0x40
	waiting := spans(statements)
	var open []span
	for i, s := range statements {
		for len(waiting) > 0 && waiting[0].first == i {
			body = append(body, waiting[0].opening, noResult)
			open = slices.Insert(open, 0, waiting[0])
			waiting = waiting[1:]
		}
		body = append(body, s.code...)
		if s.target != "" {
			depth := slices.IndexFunc(open, func(around span) bool { return around.label == s.target })
			body = append(body, unsigned(depth)...)
		}
		for len(open) > 0 && open[0].last == i {
			body = append(body, opEnd)
			open = open[1:]
		}
	}
	return body
}

// spans returns one for each label, in the order that they open. None overlaps another in part.
func spans(statements []statement) (all []span) {
	for at, s := range statements {
		if s.label != "" {
			all = append(all, spanOf(statements, at))
		}
	}
	// A block that starts inside another span and outlasts it must open with that one.
	slices.SortFunc(all, func(a, b span) int { return a.last - b.last })
	for i := range all {
		for _, earlier := range all[:i] {
			if earlier.first < all[i].first && all[i].first <= earlier.last {
				all[i].first = earlier.first
			}
		}
	}
	slices.SortFunc(all, func(a, b span) int { return cmp.Or(a.first-b.first, b.last-a.last) })
	return all
}

// spanOf returns the span from a label to its farthest jump.
func spanOf(statements []statement, label int) span {
	s := span{opening: opBlock, label: statements[label].label, first: label, last: label}
	for i, jump := range statements {
		if jump.target == s.label {
			s.first = min(s.first, i)
			s.last = max(s.last, i)
		}
	}
	if s.last > label {
		s.opening = opLoop
	}
	return s
}
