package render

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"peel/app/figure/typeset"
)

// rasterCanvas is a canvas whose pixels can be painted directly, by several
// goroutines at once.
type rasterCanvas interface {
	Pixels(vg.Rectangle) *image.RGBA
	Within(vg.Rectangle) vg.Canvas
}

// vectorDensity is the resolution of images in SVG and PDF, in pixels per unit.
const vectorDensity = 1.5

// painter draws in a theme.
type painter struct {
	vg.Canvas
	Theme
	// words, if set, notes where text goes.
	words *Words
}

func (p painter) regular(ems vg.Length) font.Font { return typeset.Regular.Font(p.size(ems)) }
func (p painter) bold(ems vg.Length) font.Font    { return typeset.Bold.Font(p.size(ems)) }

// size rounds to half a unit, which keeps glyph caches small.
func (p painter) size(ems vg.Length) vg.Length {
	return vg.Length(math.Round(float64(2*ems*p.Em)) / 2)
}

func (p painter) area(r vg.Rectangle) draw.Canvas {
	return draw.Canvas{Canvas: p.Canvas, Rectangle: r}
}

func (p painter) fill(r vg.Rectangle, c color.Color) {
	p.SetColor(c)
	p.Fill(r.Path())
}

func (p painter) outline(r vg.Rectangle, c color.Color, width vg.Length) {
	area := p.area(r)
	area.SetLineStyle(draw.LineStyle{Color: c, Width: width})
	p.Stroke(r.Path())
}

// pixels lets paint fill the image that covers r.
func (p painter) pixels(r vg.Rectangle, paint func(*image.RGBA)) {
	if direct, ok := p.Canvas.(rasterCanvas); ok {
		img := direct.Pixels(r)
		if !img.Rect.Empty() {
			paint(img)
		}
		return
	}
	size := r.Size().Scale(vectorDensity)
	img := image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y)))
	if !img.Rect.Empty() {
		paint(img)
		p.DrawImage(r, Compact(img))
	}
}

// Compact returns a picture that is all grey with one channel, which takes a third of the time to encode.
func Compact(img *image.RGBA) image.Image {
	grey := image.NewGray(img.Rect)
	for i := range grey.Pix {
		level := img.Pix[4*i]
		if [4]uint8(img.Pix[4*i:]) != [4]uint8{level, level, level, 255} {
			return img
		}
		grey.Pix[i] = level
	}
	return grey
}

// paragraph is wrapped text.
type paragraph []typeset.Line

func wrap(text string, f font.Font, width vg.Length) paragraph {
	return typeset.Set(text, f).Wrap(width)
}

func (lines paragraph) height() (h vg.Length) {
	for _, line := range lines {
		h += typeset.Leading * line.Size()
	}
	return h
}

// write draws lines downwards from top. align is the share of each line that lies left of top.
func (p painter) write(lines paragraph, top vg.Point, align vg.Length, ink color.Color) {
	for _, line := range lines {
		start := vg.Point{X: top.X - align*line.Width(), Y: top.Y - line.Size()}
		p.writeLine(line, start, ink)
		top.Y -= typeset.Leading * line.Size()
	}
}

// writeLevel draws a line with the middle of its capitals level with at.
func (p painter) writeLevel(line typeset.Line, at vg.Point, align vg.Length, ink color.Color) {
	start := vg.Point{X: at.X - align*line.Width(), Y: at.Y - 0.35*line.Size()}
	p.writeLine(line, start, ink)
}

func (p painter) writeLine(line typeset.Line, start vg.Point, ink color.Color) {
	line.Draw(p.Canvas, start, ink, p.Accent)
	p.words.add(placedLine{Line: line, start: start})
}
