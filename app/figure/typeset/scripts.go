package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
)

// printable replaces the characters that have no shape, and that XML forbids.
func printable(r rune) rune {
	switch {
	case r == '\n' || r == '\u2028' || r == '\u2029':
		return '\n'
	case r == '\t' || r == '\r':
		return ' '
	case unicode.IsControl(r) || r == '\ufffe' || r == '\uffff':
		return unicode.ReplacementChar
	}
	return r
}

// standsAlone reports whether a letter is one glyph of the typeface, whatever its neighbours are.
func standsAlone(r rune, t *Typeface) bool {
	if r <= unicode.MaxASCII {
		return true
	}
	switch language.LookupScript(r) {
	case language.Latin, language.Greek, language.Cyrillic, language.Common:
		return r <= 0xffff && t.Has(r) && !isRightToLeft(r) && !unicode.In(r, unicode.Cf, unicode.M)
	}
	return false
}

// markShaped marks the letters that need the shaper, and reports whether there are any.
func (l Line) markShaped() (found bool) {
	base := 0
	for i := range l.letters {
		c := &l.letters[i]
		c.r = printable(c.r)
		t := l.typeface(c.style)
		switch {
		case standsAlone(c.r, t):
			base = i
		case !unicode.IsMark(c.r) || l.letters[base].r == '\n':
			base = i
			c.shaped = true
		case l.letters[base].shaped || !isOverstruck(l.letters[base].r, c.r, t):
			for j := i; j >= base && !l.letters[j].shaped; j-- {
				l.letters[j].shaped = true
			}
		}
		found = found || c.shaped
	}
	return found
}

// isOverstruck reports whether a mark is an accent of mathematics, as in x̂, which is simply drawn
// over its letter. An accent of a language has a glyph of its own together with the letter.
func isOverstruck(base, mark rune, t *Typeface) bool {
	isAccent := mark < 0x370 || (mark >= 0x20d0 && mark <= 0x20ff)
	return isAccent && t.Has(mark) && norm.NFC.IsNormalString(string([]rune{base, mark}))
}

// shapeParagraphs finds the direction and width of the letters, and where lines may break.
func (l Line) shapeParagraphs() {
	sameParagraph := func(a, b letter) bool { return a.r != '\n' && b.r != '\n' }
	for _, paragraph := range split(l.letters, sameParagraph) {
		if !slices.ContainsFunc(paragraph, isShaped) {
			continue
		}
		setLevels(paragraph)
		for i := range paragraph {
			c := &paragraph[i]
			c.shaped = c.shaped || c.level.rightToLeft() // Brackets are mirrored there.
		}
		markBreaks(paragraph)
		for _, piece := range split(paragraph, samePiece) {
			if piece[0].shaped {
				l.measure(piece)
			}
		}
	}
}

func isShaped(c letter) bool { return c.shaped }

func samePiece(a, b letter) bool {
	return a.style == b.style && a.level == b.level && a.shaped == b.shaped
}

// markBreaks applies Unicode's rules for lines (UAX #14) and for what reads as one letter (UAX #29).
func markBreaks(paragraph []letter) {
	var rules segmenter.Segmenter
	rules.Init(runesOf(paragraph))
	for lines := rules.LineIterator(); lines.Next(); {
		paragraph[lines.Line().Offset].opensLine = true
	}
	for clusters := rules.GraphemeIterator(); clusters.Next(); {
		cluster := clusters.Grapheme()
		for i := 1; i < len(cluster.Text); i++ {
			paragraph[cluster.Offset+i].joined = true
		}
	}
}

// measure gives a piece's letters their widths. Joined letters give theirs to the first.
func (l Line) measure(piece []letter) {
	first := 0
	for i, advance := range l.run(piece).advances {
		piece[i].joined = piece[i].joined || advance == 0
		if !piece[i].joined {
			first = i
		}
		piece[first].ems += advance
	}
}

func (l Line) run(piece []letter) *Run {
	return fonts.shape(runKey{
		text:        string(runesOf(piece)),
		typeface:    l.typeface(piece[0].style),
		rightToLeft: piece[0].level.rightToLeft(),
	})
}
