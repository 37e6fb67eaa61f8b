package typeset

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// The marks of Unicode's bidirectional algorithm (UAX #9). What lies between an opening mark and
// isolateEnd takes no part in the order of the text around it.
const (
	leftToRightMark    = '\u200e'
	leftToRightIsolate = '\u2066'
	rightToLeftIsolate = '\u2067'
	isolateStart       = '\u2068'
	isolateEnd         = '\u2069'
	// neutral stands for a letter that has no direction.
	neutral = '\ufffc'
)

// level is a letter's depth in the bidirectional algorithm.
type level uint8

func (l level) rightToLeft() bool { return l%2 == 1 }

// baseLevel returns the lowest level of some letters, which gives their direction as a whole.
func baseLevel(letters []letter) level {
	return slices.MinFunc(letters, func(a, b letter) int { return int(a.level) - int(b.level) }).level
}

// isolate gives a text the direction of a level, whatever surrounds it.
func isolate(text string, l level) string {
	if l.rightToLeft() {
		return string(rightToLeftIsolate) + text + string(isolateEnd)
	}
	return string(leftToRightIsolate) + text + string(isolateEnd)
}

func class(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

func isRightToLeft(r rune) bool { return class(r) == bidi.R || class(r) == bidi.AL }

// firstDirection returns the level, 0 or 1, of the first letter that has a direction.
func firstDirection(text []rune) (base level, found bool) {
	for _, r := range text {
		switch {
		case isRightToLeft(r):
			return 1, true
		case class(r) == bidi.L:
			return 0, true
		}
	}
	return 0, false
}

// setLevels gives each letter of a paragraph its level. An isolated text, such as a file's name,
// has its own direction and does not turn the sentence around it.
func setLevels(paragraph []letter) {
	text := runesOf(paragraph)
	outer := slices.Clone(text)
	for i, c := range paragraph {
		if c.isolated {
			outer[i] = neutral
		}
	}
	base, found := firstDirection(outer)
	if !found {
		base, _ = firstDirection(text)
	}
	for i, l := range levels(outer, base) {
		paragraph[i].level = l
	}
	for _, span := range split(paragraph, func(a, b letter) bool { return a.isolated == b.isolated }) {
		if !span[0].isolated {
			continue
		}
		inner := runesOf(span)
		own, _ := firstDirection(inner)
		above := (span[0].level + 2 - own) &^ 1 // Even, so that the directions are kept.
		for i, l := range levels(inner, own) {
			span[i].level = above + l
		}
	}
}

// levels returns the level of each letter. The library gives only directions, from which they
// follow: left-to-right text is at 2 if the base is 1, and so is a number after right-to-left text.
func levels(text []rune, base level) []level {
	result := make([]level, len(text))
	lead, direction := leftToRightMark, bidi.LeftToRight
	if base.rightToLeft() {
		lead, direction = neutral, bidi.RightToLeft
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(string(lead)+string(text), bidi.DefaultDirection(direction)) // It never fails.
	order, _ := paragraph.Order()                                                           // Nor does this.
	for i := range order.NumRuns() {
		run := order.Run(i)
		first, last := run.Pos()
		start, end := max(first-1, 0), last
		l := level(2)
		switch {
		case run.Direction() == bidi.RightToLeft:
			l = 1
		case base == 0 && i == 0:
			l = 0
		case base == 0:
			end = start + numberLength(text[start:end])
		}
		for j := start; j < end; j++ {
			result[j] = l
		}
	}
	return result
}

// numberLength returns the length of the number that starts a text, with its separators and its %.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		switch class(r) {
		case bidi.EN, bidi.AN, bidi.ET:
			length = i + 1
		case bidi.CS, bidi.ES, bidi.NSM:
		default:
			return length
		}
	}
	return length
}

// leftToRight puts pieces of one level each in the order in which they are seen (rule L2).
func leftToRight(pieces [][]letter) {
	var deepest level
	for _, piece := range pieces {
		deepest = max(deepest, piece[0].level)
	}
	for depth := deepest; depth > 0; depth-- {
		together := func(a, b []letter) bool { return a[0].level >= depth && b[0].level >= depth }
		for _, stretch := range split(pieces, together) {
			slices.Reverse(stretch)
		}
	}
}

// split cuts a slice between neighbours that do not belong together.
func split[T any](all []T, together func(a, b T) bool) [][]T {
	var parts [][]T
	start := 0
	for i := range all {
		if i+1 == len(all) || !together(all[i], all[i+1]) {
			parts = append(parts, all[start:i+1])
			start = i + 1
		}
	}
	return parts
}
