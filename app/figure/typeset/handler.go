package typeset

import (
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// Handler lets gonum/plot's axes use the markup.
type Handler struct{}

// Cache implements text.Handler.
func (Handler) Cache() *font.Cache { return font.DefaultCache }

// Extents implements text.Handler.
func (Handler) Extents(f font.Font) font.Extents {
	return font.Extents{
		Ascent:  Ascent * f.Size,
		Descent: Descent * f.Size,
		Height:  (Ascent + Descent) * f.Size,
	}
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
	lines := h.Lines(txt)
	step := h.Extents(sty.Font).Height
	bottom := vg.Length(len(lines)) * vg.Length(sty.YAlign)
	for i, words := range lines {
		line := Set(words, sty.Font)
		linesBelow := vg.Length(len(lines) - 1 - i)
		start := vg.Point{
			X: vg.Length(sty.XAlign) * line.Width(),
			Y: step * (bottom + linesBelow),
		}
		line.Draw(c, start, sty.Color, sty.Color)
	}
}
