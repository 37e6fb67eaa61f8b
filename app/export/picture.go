package export

import (
	"bytes"
	"image"
	"image/png"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"

	"peel/app/figure"
	"peel/app/figure/pdf"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
)

// Format is a kind of file, spelled as its extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
	CSV Format = "csv"
	NPY Format = "npy"
	WAV Format = "wav"
)

// Formats lists every format.
var Formats = []Format{PNG, SVG, PDF, CSV, NPY, WAV}

// IsPicture reports whether the format holds a drawing rather than data.
func (f Format) IsPicture() bool { return f == PNG || f == SVG || f == PDF }

// pngDensity is the pixels to one unit in a PNG: sharp enough for a slide.
const pngDensity = 2

// Picture is a sheet at a size, in a theme.
type Picture struct {
	Sheet figure.Sheet
	Size  vg.Point
	Theme render.Theme
}

// FigurePicture returns one figure on its own, for a slide or a paper.
func FigurePicture(f *figure.Figure) Picture {
	theme, size := render.Light, vg.Point{X: 600, Y: 450}
	theme.Em = 14
	if f.Tiles != nil || f.Aspect > 0 && f.Aspect < 1.2 {
		size.Y = 600
	}
	return Picture{figure.Sheet{Figures: f}, size, theme}
}

// PageSize is the size of a whole page unless the user gives one.
var PageSize = vg.Point{X: 1000, Y: 625}

// PagePicture returns a whole page.
func PagePicture(sheet figure.Sheet, size vg.Point, theme render.Theme) Picture {
	return Picture{sheet, size, theme.Sized(size, 1)}
}

// Image rasterises the picture with density pixels to one unit.
func (p Picture) Image(density float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(float64(p.Size.X)*density), int(float64(p.Size.Y)*density)))
	render.Raster(img, density, p.Sheet, p.Theme)
	return img
}

// As returns the encoder of the picture in a format for which IsPicture holds.
func (p Picture) As(format Format) func(io.Writer) error {
	return func(w io.Writer) error {
		switch format {
		case SVG:
			c := vgsvg.New(p.Size.X, p.Size.Y)
			render.Draw(c, p.Size, p.Sheet, p.Theme)
			var svg bytes.Buffer
			_, err := c.WriteTo(&svg)
			if err == nil {
				// vgsvg labels its PNG images as JPEG, and strict viewers then leave them out.
				_, err = w.Write(bytes.ReplaceAll(
					svg.Bytes(), []byte(`href="data:image/jpg;`), []byte(`href="data:image/png;`),
				))
			}
			return err
		case PDF:
			doc := pdf.New(typeset.Plain(p.Sheet.Heading), p.Size)
			doc.AddPage()
			render.Draw(doc, p.Size, p.Sheet, p.Theme)
			return doc.Write(w)
		}
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, p.Image(pngDensity))
	}
}
