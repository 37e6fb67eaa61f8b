package export

import (
	"image"
	"image/png"
	"io"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"

	"peel/app/figure"
	"peel/app/figure/pdf"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/lesson"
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
	theme := render.Light
	theme.Em = 14
	size := vg.Point{X: 600, Y: 450}
	squarish := f.Aspect > 0 && f.Aspect < 1.2
	if f.Tiles != nil || squarish {
		size.Y = 600
	}
	return Picture{
		Sheet: figure.Sheet{Figures: f},
		Size:  size,
		Theme: theme,
	}
}

// PageSize is the size of a whole page unless the user gives one.
var PageSize = vg.Point{X: 1000, Y: 625}

// PagePicture returns a whole page.
func PagePicture(sheet figure.Sheet, size vg.Point, theme render.Theme) Picture {
	return Picture{
		Sheet: sheet,
		Size:  size,
		Theme: theme.Sized(size, 1),
	}
}

// Image rasterises the picture with density pixels to one unit.
func (p Picture) Image(density float64) *image.RGBA {
	width := int(float64(p.Size.X) * density)
	height := int(float64(p.Size.Y) * density)
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	render.Raster(img, density, p.Sheet, p.Theme)
	return img
}

// As returns the encoder of the picture in a format for which IsPicture holds.
func (p Picture) As(format Format) func(io.Writer) error {
	switch format {
	case SVG:
		return p.writeSVG
	case PDF:
		return p.writePDF
	}
	return input.Result.Marking(p.writePNG)
}

func (p Picture) writePNG(w io.Writer) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return encoder.Encode(w, p.Image(pngDensity))
}

// Still returns the encoder of a result picture as a PNG of exactly its own pixels.
func Still(still lesson.Still) func(io.Writer) error {
	return input.Rendition.Marking(func(w io.Writer) error {
		img, err := still.Image()
		if err != nil {
			return err
		}
		return png.Encode(w, render.Compact(render.Pixels(img)))
	})
}

func (p Picture) writePDF(w io.Writer) error {
	doc := pdf.New(typeset.Plain(p.Sheet.Heading), p.Size)
	doc.AddPage()
	render.Draw(doc, p.Size, p.Sheet, p.Theme)
	return doc.Write(w)
}

func (p Picture) writeSVG(w io.Writer) error {
	c := vgsvg.New(p.Size.X, p.Size.Y)
	render.Draw(c, p.Size, p.Sheet, p.Theme)
	var svg strings.Builder
	if _, err := c.WriteTo(&svg); err != nil {
		return err
	}
	// vgsvg labels its PNG images as JPEG, and strict viewers then leave them out.
	mended := strings.ReplaceAll(svg.String(), `href="data:image/jpg;`, `href="data:image/png;`)
	_, err := io.WriteString(w, mended)
	return err
}
