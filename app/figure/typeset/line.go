package typeset

import (
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// Line is one line of marked-up text in a font.
type Line struct {
	font    font.Font
	letters []letter
	// indent is the space on the left, in ems.
	indent vg.Length
}

// Set returns text as one line.
func Set(text string, f font.Font) Line {
	l := Line{
		font:    f,
		letters: parse(withMinus(text)),
	}
	needsShaper := l.markShaped()
	if needsShaper {
		l.shapeParagraphs()
	}
	return l
}

// part returns the line's letters from start up to end.
func (l Line) part(start, end int) Line {
	l.letters = l.letters[start:end]
	return l
}

// Size returns the line's font size.
func (l Line) Size() vg.Length { return l.font.Size }

func (l Line) typeface(s style) *Typeface {
	if s.emphasis {
		return Bold
	}
	return Of(l.font)
}

func (l Line) advance(c letter) vg.Length {
	if c.shaped {
		return l.font.Size * vg.Length(c.scale*c.ems)
	}
	return l.font.Size * vg.Length(c.scale*l.typeface(c.style).Advance(c.r))
}

// Width returns the line's length.
func (l Line) Width() vg.Length { return l.indent*l.font.Size + l.length(l.letters) }

func (l Line) length(letters []letter) (width vg.Length) {
	for _, c := range letters {
		width += l.advance(c)
	}
	return width
}

// Shrunk returns the line in type small enough to fit width. Sizes are
// quantised, which keeps glyph caches small.
func (l Line) Shrunk(width vg.Length) Line {
	own := l.Width()
	if own > width {
		halves := int(2 * l.font.Size * width / own)
		l.font.Size = max(vg.Length(halves)/2, 1)
	}
	return l
}

// Wrap breaks the line at newlines and spaces, between letters where their script allows, and inside
// words longer than width. Lines that run from right to left are flush with the longest on the right.
func (l Line) Wrap(width vg.Length) []Line {
	var lines []Line
	for len(l.letters) > 0 {
		end, next := l.firstBreak(width)
		lines = append(lines, l.part(0, end))
		l.letters = l.letters[next:]
	}
	if slices.ContainsFunc(lines, Line.rightToLeft) {
		flushRight(lines)
	}
	return lines
}

func (l Line) rightToLeft() bool { return len(l.letters) > 0 && baseLevel(l.letters).rightToLeft() }

func flushRight(lines []Line) {
	var longest vg.Length
	for _, line := range lines {
		longest = max(longest, line.Width())
	}
	for i, line := range lines {
		if line.rightToLeft() {
			lines[i].indent = (longest - line.Width()) / line.font.Size
		}
	}
}

// firstBreak returns where the first line ends, and where the next starts.
func (l Line) firstBreak(width vg.Length) (end, next int) {
	var used vg.Length
	cluster := 0 // The start of the letters that are joined to this one.
	for i, c := range l.letters {
		switch {
		case c.r == '\n':
			return i, i + 1
		case c.r == ' ' && !c.emphasis: // A measured number stays on one line with its unit.
			end, next = i, i+1
		case c.opensLine && !c.joined && i > 0 && l.letters[i-1].r != ' ':
			end, next = i, i
		}
		if !c.joined {
			cluster = i
		}
		used += l.advance(c)
		if used <= width || cluster == 0 {
			continue
		}
		if next == 0 {
			return cluster, cluster
		}
		return end, next
	}
	return len(l.letters), len(l.letters)
}

func (l Line) text() string { return string(runesOf(l.letters)) }
