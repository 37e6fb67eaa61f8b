package pdf

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/encoding/unicode"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"peel/app/figure/pen"
	"peel/app/figure/typeset"
)

// FillString implements vg.Canvas.
func (d *Document) FillString(face font.Face, pt vg.Point, text string) {
	d.setFont(typeset.Of(face.Font), face.Font.Size)
	d.setColour(d.pdf.SetTextColor)
	at := d.beginBaseline(pt)
	d.pdf.Text(at.X, at.Y, text)
	d.pdf.TransformEnd()
}

func (d *Document) setFont(typeface *typeset.Typeface, size vg.Length) {
	if !d.fonts[typeface] {
		d.fonts[typeface] = true
		d.pdf.AddUTF8FontFromBytes(string(typeface.Name), "", slices.Clone(typeface.TTF)) // fpdf writes to it.
	}
	d.pdf.SetFont(string(typeface.Name), "", float64(size)*d.Density())
}

// beginBaseline turns the page about a point until TransformEnd, and returns the point on the device.
func (d *Document) beginBaseline(pt vg.Point) pen.Point {
	at := d.Device(pt)
	across := d.Across()
	degrees := -math.Atan2(across.Y, across.X) * 180 / math.Pi
	d.pdf.TransformBegin()
	d.pdf.TransformRotate(degrees, at.X, at.Y)
	return at
}

// FillRun implements typeset.RunCanvas. fpdf can embed neither shaped glyphs nor most fonts for
// Chinese, so the glyphs are drawn as outlines, under invisible text that can be searched and copied.
func (d *Document) FillRun(run *typeset.Run, size vg.Length, pt vg.Point) {
	d.setFont(typeset.Regular, size)
	d.setColour(d.pdf.SetFillColor)
	at := d.beginBaseline(pt)
	em := float64(size) * d.Density()
	_, height := d.pdf.GetPageSize()
	for _, g := range run.Glyphs {
		path := glyphPath(g.Glyph)
		if path == "" {
			continue
		}
		unit := em / glyphUnits
		x, y := at.X+g.X*em, height-at.Y+g.Y*em
		d.pdf.RawWriteStr(fmt.Sprintf("q %.5f 0 0 %.5f %.2f %.2f cm %sf Q", unit, -unit, x, y, path))
	}
	d.hiddenText(run, at, run.Width*em)
	d.pdf.TransformEnd()
}

// glyphUnits to the em are fine enough for whole numbers.
const glyphUnits = 1000

// glyphPath returns the operators that trace a glyph, with y pointing down.
func glyphPath(g *typeset.Glyph) string {
	var path strings.Builder
	var last fixed.Point26_6
	write := func(operator string, points ...fixed.Point26_6) {
		for _, last = range points {
			fmt.Fprintf(&path, "%d %d ", last.X.Round(), last.Y.Round())
		}
		path.WriteString(operator)
	}
	for _, segment := range g.Outline(glyphUnits) {
		p := segment.Args
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			write("m ", p[0])
		case sfnt.SegmentOpLineTo:
			write("l ", p[0])
		case sfnt.SegmentOpQuadTo: // The same curve as a cubic.
			twice := p[0].Add(p[0])
			write("c ", last.Add(twice).Div(fixed.I(3)), p[1].Add(twice).Div(fixed.I(3)), p[1])
		case sfnt.SegmentOpCubeTo:
			write("c ", p[:]...)
		}
	}
	return path.String()
}

// hiddenText writes a run's letters unseen, stretched to its width. They go from left to right, as
// readers of PDF expect.
func (d *Document) hiddenText(run *typeset.Run, at pen.Point, width float64) {
	const invisible = 3
	letters := []rune(run.Text)
	if run.RightToLeft {
		slices.Reverse(letters)
	}
	text := string(letters)
	encodable := strings.Map(basicPlane, text)
	natural := d.pdf.GetStringWidth(encodable)
	if natural > 0 && width > 0 {
		d.pdf.RawWriteStr(fmt.Sprintf("%.3f Tz", 100*width/natural))
	}
	d.pdf.SetTextRenderingMode(invisible)
	if encodable != text {
		d.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%x>>> BDC", textString(text)))
		defer d.pdf.RawWriteStr("EMC")
	}
	d.pdf.Text(at.X, at.Y, encodable)
}

// basicPlane replaces the runes, such as emoji, that fpdf cannot encode.
func basicPlane(r rune) rune {
	if r > 0xffff {
		return '\ufffd'
	}
	return r
}

// textString encodes text as PDF does outside a page.
func textString(text string) string {
	encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text) // It replaces bad bytes.
	return encoded
}
