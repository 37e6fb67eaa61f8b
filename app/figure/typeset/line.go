package typeset

import (
	"image/color"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// Line is one line of marked-up text in a font.
type Line struct {
	font    font.Font
	letters []letter
}

// Set returns text as one line.
func Set(text string, f font.Font) Line {
	return Line{
		font:    f,
		letters: parse(withMinus(text)),
	}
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
	return l.font.Size * vg.Length(c.scale*l.typeface(c.style).Advance(c.r))
}

// Width returns the line's length.
func (l Line) Width() (width vg.Length) {
	for _, c := range l.letters {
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

// Wrap breaks the line at newlines and spaces, and inside words longer than width.
func (l Line) Wrap(width vg.Length) []Line {
	var lines []Line
	for len(l.letters) > 0 {
		end, next := l.firstBreak(width)
		lines = append(lines, l.part(0, end))
		l.letters = l.letters[next:]
	}
	return lines
}

// firstBreak returns where the first line ends, and where the next starts.
func (l Line) firstBreak(width vg.Length) (end, next int) {
	var used vg.Length
	space := -1
	for i, c := range l.letters {
		if c.r == '\n' {
			return i, i + 1
		}
		if c.r == ' ' && !c.emphasis { // A measured number stays on one line with its unit.
			space = i
		}
		used += l.advance(c)
		if used <= width || i == 0 {
			continue
		}
		if space < 0 {
			return i, i
		}
		return space, space + 1
	}
	return len(l.letters), len(l.letters)
}

// Draw draws the line from the left end of its baseline.
func (l Line) Draw(c vg.Canvas, at vg.Point, ink, emphasis color.Color) {
	for len(l.letters) > 0 {
		run := l.firstRun()
		first := run.letters[0]
		c.SetColor(ink)
		if first.emphasis {
			c.SetColor(emphasis)
		}
		if first.r != ' ' {
			face := l.typeface(first.style).face(l.font.Size * vg.Length(first.scale))
			raised := vg.Point{X: at.X, Y: at.Y + l.font.Size*vg.Length(first.rise)}
			c.FillString(face, raised, run.text())
		}
		at.X += run.Width()
		l.letters = l.letters[len(run.letters):]
	}
}

// firstRun returns the letters that one call to a canvas can draw. They have
// one style, and no leading or repeated space, since SVG drops those.
func (l Line) firstRun() Line {
	if l.letters[0].r == ' ' {
		return l.part(0, 1)
	}
	for i := 1; i < len(l.letters); i++ {
		previous, c := l.letters[i-1], l.letters[i]
		repeatedSpace := c.r == ' ' && previous.r == ' '
		if repeatedSpace || c.style != previous.style {
			return l.part(0, i)
		}
	}
	return l
}

func (l Line) text() string {
	runes := make([]rune, len(l.letters))
	for i, c := range l.letters {
		runes[i] = c.r
	}
	return string(runes)
}
