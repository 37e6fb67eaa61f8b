// Package pdf is a gonum/plot canvas that writes PDF. Unlike vgpdf it embeds
// Unicode fonts, so Greek survives and the text can be searched.
package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg"

	"peel/app/figure/pen"
	"peel/app/figure/typeset"
)

// Document is a PDF whose pages all have one size. It draws on its last page.
type Document struct {
	pen.Pen
	pdf    *fpdf.Fpdf
	fonts  map[*typeset.Typeface]bool
	images int
}

// New returns a document with no pages.
func New(title string, size vg.Point) *Document {
	page := fpdf.SizeType{Wd: float64(size.X), Ht: float64(size.Y)}
	d := &Document{
		Pen:   pen.New(page.Ht, 1),
		pdf:   fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: page}),
		fonts: map[*typeset.Typeface]bool{},
	}
	d.pdf.SetTitle(textString(title), false)
	d.pdf.SetCreator("Peel", true)
	d.pdf.SetAutoPageBreak(false, 0)
	d.pdf.SetLineCapStyle("round")
	d.pdf.SetLineJoinStyle("round")
	return d
}

// AddPage starts a page.
func (d *Document) AddPage() { d.pdf.AddPage() }

// Write ends the document and writes it.
func (d *Document) Write(w io.Writer) error { return d.pdf.Output(w) }

func (d *Document) setColour(set func(r, g, b int)) {
	set(int(d.Colour.R), int(d.Colour.G), int(d.Colour.B))
	opacity := float64(d.Colour.A) / 255
	current, _ := d.pdf.GetAlpha()
	if opacity != current {
		d.pdf.SetAlpha(opacity, "Normal")
	}
}

func (d *Document) paint(path vg.Path, operator string) {
	if centre, radius, ok := d.Disc(path); ok {
		d.pdf.Circle(centre.X, centre.Y, radius, operator)
		return
	}
	for _, line := range d.Polylines(path) {
		d.pdf.MoveTo(line[0].X, line[0].Y)
		for _, p := range line[1:] {
			d.pdf.LineTo(p.X, p.Y)
		}
		d.pdf.DrawPath(operator)
	}
}

// Stroke implements vg.Canvas.
func (d *Document) Stroke(path vg.Path) {
	if d.Width <= 0 {
		return
	}
	dashes := make([]float64, len(d.Dashes))
	for i, dash := range d.Dashes {
		dashes[i] = float64(dash) * d.Density()
	}
	d.pdf.SetDashPattern(dashes, 0)
	d.pdf.SetLineWidth(d.Width * d.Density())
	d.setColour(d.pdf.SetDrawColor)
	d.paint(path, "D")
}

// Fill implements vg.Canvas.
func (d *Document) Fill(path vg.Path) {
	d.setColour(d.pdf.SetFillColor)
	d.paint(path, "F")
}

// DrawImage implements vg.Canvas.
func (d *Document) DrawImage(r vg.Rectangle, img image.Image) {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&encoded, img); err != nil {
		d.pdf.SetError(err)
		return
	}
	d.images++
	name := fmt.Sprint(d.images)
	options := fpdf.ImageOptions{ImageType: "png"}
	d.pdf.RegisterImageOptionsReader(name, options, &encoded)
	d.pdf.SetAlpha(1, "Normal")
	bottomLeft := d.Device(r.Min)
	topRight := d.Device(r.Max)
	width := topRight.X - bottomLeft.X
	height := bottomLeft.Y - topRight.Y
	d.pdf.ImageOptions(name, bottomLeft.X, topRight.Y, width, height, false, options, 0, "")
}
