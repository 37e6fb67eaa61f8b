package typeset

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// Line is one line of marked-up text in a font.
type Line struct {
	font    font.Font
	letters []letter
}

// Set returns text as one line.
func Set(text string, f font.Font) Line { return Line{f, parse(withMinus(text))} }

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
		l.font.Size = max(vg.Length(int(2*l.font.Size*width/own))/2, 1)
	}
	return l
}

// Wrap breaks the line at newlines and spaces, and inside words longer than width.
func (l Line) Wrap(width vg.Length) []Line {
	var lines []Line
	for rest := l.letters; len(rest) > 0; {
		end, next, used := len(rest), len(rest), vg.Length(0)
		for i, space := 0, -1; i < len(rest); i++ {
			// A measured number stays on one line with its unit.
			if rest[i].r == ' ' && !rest[i].emphasis || rest[i].r == '\n' {
				space = i
			}
			used += l.advance(rest[i])
			if rest[i].r == '\n' || used > width && i > 0 {
				end, next = i, i
				if space >= 0 {
					end, next = space, space+1
				}
				break
			}
		}
		lines, rest = append(lines, Line{l.font, rest[:end]}), rest[next:]
	}
	return lines
}

// Draw draws the line from the left end of its baseline.
func (l Line) Draw(c vg.Canvas, at vg.Point, ink, emphasis color.Color) {
	for rest := l.letters; len(rest) > 0; {
		s := rest[0].style
		n := slices.IndexFunc(rest, func(c letter) bool { return c.style != s })
		if n < 0 {
			n = len(rest)
		}
		// SVG drops leading and repeated spaces, so a run ends before those.
		for i := range n {
			if rest[i].r == ' ' && (i == 0 || rest[i-1].r == ' ') {
				n = max(i, 1)
				break
			}
		}
		runes := make([]rune, n)
		for i := range runes {
			runes[i] = rest[i].r
		}
		c.SetColor(ink)
		if s.emphasis {
			c.SetColor(emphasis)
		}
		if runes[0] != ' ' {
			face := l.typeface(s).face(l.font.Size * vg.Length(s.scale))
			c.FillString(face, vg.Point{X: at.X, Y: at.Y + l.font.Size*vg.Length(s.rise)}, string(runes))
		}
		at.X += Line{l.font, rest[:n]}.Width()
		rest = rest[n:]
	}
}

// Handler lets gonum/plot's axes use the markup.
type Handler struct{}

// Cache implements text.Handler.
func (Handler) Cache() *font.Cache { return font.DefaultCache }

// Extents implements text.Handler.
func (Handler) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: Ascent * f.Size, Descent: Descent * f.Size, Height: (Ascent + Descent) * f.Size}
}

// Lines implements text.Handler.
func (Handler) Lines(txt string) []string { return text.Plain{}.Lines(txt) }

// Box implements text.Handler.
func (Handler) Box(txt string, f font.Font) (width, height, depth vg.Length) {
	return Set(txt, f).Width(), Ascent * f.Size, Descent * f.Size
}

// Draw implements text.Handler.
func (h Handler) Draw(c vg.Canvas, txt string, sty text.Style, pt vg.Point) {
	c.Push()
	defer c.Pop()
	c.Translate(pt)
	if sty.Rotation != 0 {
		c.Rotate(sty.Rotation)
	}
	lines, step := h.Lines(txt), h.Extents(sty.Font).Height
	for i, text := range lines {
		line := Set(text, sty.Font)
		y := step * (vg.Length(len(lines))*vg.Length(sty.YAlign) + vg.Length(len(lines)-1-i))
		line.Draw(c, vg.Point{X: vg.Length(sty.XAlign) * line.Width(), Y: y}, sty.Color, sty.Color)
	}
}
