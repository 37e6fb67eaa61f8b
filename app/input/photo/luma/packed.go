package luma

import (
	"encoding/binary"

	"peel/app/input/photo/colour"
)

// Layout lists the samples of one pixel.
type Layout int

// The layouts.
const (
	Grey Layout = iota
	RGB
	RGBA
	CMYK
	paddedRGB
	premultiplied
)

// Samples returns the number of samples in a pixel.
func (l Layout) Samples() int {
	switch l {
	case Grey:
		return 1
	case RGB:
		return 3
	}
	return 4
}

// Packed is an image whose pixels' samples lie together. A sample is one byte,
// or two in big-endian order if there are more than 256 levels.
type Packed struct {
	W      int
	H      int
	Pix    []uint8
	Stride int
	Layout Layout
	Levels colour.Levels
}

// Raster reads p in the given space.
func (p Packed) Raster(space colour.Space) Raster {
	r := inColour(p.W, p.H, space, p.rows)
	if p.Layout == Grey {
		r.Channel = nil
	}
	if p.translucent() {
		r.Alpha = p.alpha
	}
	return r
}

func (p *Packed) rows(space colour.Space) Rows {
	table := space.Table(p.Levels)
	switch {
	case p.translucent() || p.wide() || table.Red == nil:
		return func(dst []float32, y int) { p.convert(dst, y, table) }
	case p.Layout == Grey:
		var greys [256]float32
		for code := range greys {
			greys[code] = table.Luminance(code, code, code, 0)
		}
		return lookUp(p.Pix, p.Stride, &greys)
	}
	return p.addShares(table)
}

func (p *Packed) translucent() bool { return p.Layout == RGBA || p.Layout == premultiplied }

func (p *Packed) wide() bool { return p.Levels.Count > 256 }

func (p *Packed) sample(row []uint8, i int) int {
	if p.wide() {
		return int(binary.BigEndian.Uint16(row[2*i:]))
	}
	return int(row[i])
}

func (p *Packed) convert(dst []float32, y int, table *colour.Table) {
	row := p.Pix[y*p.Stride:]
	n := p.Layout.Samples()
	white := p.Levels.White
	for x := range dst {
		a := p.sample(row, n*x)
		b := a
		c := a
		d := 0
		if n > 1 {
			b, c = p.sample(row, n*x+1), p.sample(row, n*x+2)
		}
		switch p.Layout {
		case CMYK:
			d = p.sample(row, n*x+3)
		case premultiplied:
			alpha := max(p.sample(row, n*x+3), 1)
			restore := func(v int) int { return min((v*white+alpha/2)/alpha, white) }
			a = restore(a)
			b = restore(b)
			c = restore(c)
		}
		dst[x] = table.Luminance(a, b, c, d)
	}
}

// addShares is convert for opaque 8-bit colour, which is most images.
func (p *Packed) addShares(table *colour.Table) Rows {
	red := (*[256]float32)(table.Red)
	green := (*[256]float32)(table.Green)
	blue := (*[256]float32)(table.Blue)
	return func(dst []float32, y int) {
		row := p.Pix[y*p.Stride:]
		n := p.Layout.Samples()
		for x := range dst {
			pixel := (*[3]uint8)(row[n*x:])
			dst[x] = red[pixel[0]] + green[pixel[1]] + blue[pixel[2]]
		}
	}
}

func (p *Packed) alpha(dst []float32, y int) {
	row := p.Pix[y*p.Stride:]
	for x := range dst {
		dst[x] = float32(p.sample(row, 4*x+3)) / float32(p.Levels.White)
	}
}
