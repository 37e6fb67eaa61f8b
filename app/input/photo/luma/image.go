package luma

import (
	"fmt"
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging/nrgb"

	"peel/app/input/photo/colour"
)

// FromImage reads a decoder's image in the given space. Y′CbCr is taken to be coded as in JPEG.
func FromImage(img image.Image, space colour.Space) (Raster, error) {
	p := Packed{W: img.Bounds().Dx(), H: img.Bounds().Dy(), Levels: colour.FullRange(8)}
	wide := colour.FullRange(16)
	switch m := img.(type) {
	case *image.YCbCr:
		return FromYCbCr(m).Raster(JPEGCoding, space), nil
	case *image.Paletted:
		return fromPalette(m, space), nil
	case *image.Gray:
		p.Pix, p.Stride, p.Layout = m.Pix, m.Stride, Grey
	case *image.Gray16:
		p.Pix = m.Pix
		p.Stride = m.Stride
		p.Layout = Grey
		p.Levels = wide
	case *nrgb.Image:
		p.Pix, p.Stride, p.Layout = m.Pix, m.Stride, RGB
	case *image.CMYK:
		p.Pix, p.Stride, p.Layout = m.Pix, m.Stride, CMYK
	case *image.NRGBA:
		p.Pix, p.Stride, p.Layout = m.Pix, m.Stride, unlessOpaque(m, RGBA)
	case *image.NRGBA64:
		p.Pix = m.Pix
		p.Stride = m.Stride
		p.Layout = unlessOpaque(m, RGBA)
		p.Levels = wide
	case *image.RGBA:
		p.Pix, p.Stride, p.Layout = m.Pix, m.Stride, unlessOpaque(m, premultiplied)
	case *image.RGBA64:
		p.Pix = m.Pix
		p.Stride = m.Stride
		p.Layout = unlessOpaque(m, premultiplied)
		p.Levels = wide
	default:
		return Raster{}, fmt.Errorf("pixels of type %T cannot be read", img)
	}
	return p.Raster(space), nil
}

func unlessOpaque(img interface{ Opaque() bool }, layout Layout) Layout {
	if img.Opaque() {
		return paddedRGB
	}
	return layout
}

func fromPalette(m *image.Paletted, space colour.Space) Raster {
	// Only TIFF has 16-bit palettes, and a 16-bit table is slow to build.
	bits := 8
	if len(m.Palette) > 0 {
		if _, wide := m.Palette[0].(color.RGBA64); wide {
			bits = 16
		}
	}
	code := func(v uint16) int { return int(v >> (16 - bits)) }
	var colours [256]color.NRGBA64
	var alpha [256]float32
	for i, entry := range m.Palette {
		colours[i], _ = color.NRGBA64Model.Convert(entry).(color.NRGBA64)
		alpha[i] = float32(colours[i].A) / 0xffff
	}
	r := inColour(m.Rect.Dx(), m.Rect.Dy(), space, func(space colour.Space) Rows {
		table := space.Table(colour.FullRange(bits))
		var light [256]float32
		for i, c := range colours[:len(m.Palette)] {
			light[i] = table.Luminance(code(c.R), code(c.G), code(c.B), 0)
		}
		return lookUp(m.Pix, m.Stride, &light)
	})
	if !m.Opaque() {
		r.Alpha = lookUp(m.Pix, m.Stride, &alpha)
	}
	return r
}

func lookUp(pix []uint8, stride int, table *[256]float32) Rows {
	return func(dst []float32, y int) {
		for x, code := range pix[y*stride:][:len(dst)] {
			dst[x] = table[code]
		}
	}
}
