package format

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"

	"peel/app/input/array"
	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// van Hateren & van der Schaaf (1998): no header, big-endian 16-bit linear light.
const (
	vanHaterenWidth, vanHaterenHeight = 1536, 1024
	vanHaterenBytes                   = 2 * vanHaterenWidth * vanHaterenHeight
)

func openVanHateren(f *File, r *io.SectionReader) error {
	f.Format = "van Hateren"
	f.Size = image.Pt(vanHaterenWidth, vanHaterenHeight)
	f.BytesPerPixel = 2
	f.decode = func(context.Context) (luma.Raster, error) {
		data, err := readAll(r)
		numbers := array.View(data, array.Uint16, binary.BigEndian)
		return f.scaled(numbers, 0, math.MaxUint16), err
	}
	return nil
}

// scaled reads samples as linear light from black to white.
func (f *File) scaled(s array.Numbers, black, white float64) luma.Raster {
	scale := 1 / (white - black)
	return luma.Raster{
		W: f.Size.X,
		H: f.Size.Y,
		Luminance: func(dst []float32, y int) {
			for x := range dst {
				dst[x] = float32((s.At(y*len(dst)+x) - black) * scale)
			}
		},
	}
}

func openNPY(f *File, r *io.SectionReader) error {
	f.Format = "npy"
	a, err := array.OpenNPY(r)
	if err != nil {
		return err
	}
	if len(a.Shape) != 2 {
		return refusal(fmt.Sprintf("its array has shape %v; save a 2-D array of luminance", a.Shape))
	}
	// An array in Fortran order is its transpose in C order.
	f.Turn.Transpose = a.ColumnMajor
	f.Size = f.Turn.Size(image.Pt(a.Shape[1], a.Shape[0]))
	f.BytesPerPixel = float64(a.Type.Size())
	f.decode = func(context.Context) (luma.Raster, error) {
		numbers, err := a.Read()
		if err != nil {
			return luma.Raster{}, err
		}
		return f.interpret(numbers, a.Type)
	}
	return nil
}

// interpret gives an array, which states no units, its black and its white.
func (f *File) interpret(s array.Numbers, kind array.Type) (luma.Raster, error) {
	switch kind {
	case array.Uint8:
		f.notef("an 8-bit array, so its values were taken as sRGB grey levels")
		grey := luma.Packed{
			W:      f.Size.X,
			H:      f.Size.Y,
			Pix:    s.Bytes,
			Stride: f.Size.X,
			Layout: luma.Grey,
			Levels: colour.FullRange(8),
		}
		return grey.Raster(f.space), nil
	case array.Uint16:
		return f.scaled(s, 0, math.MaxUint16), nil
	}
	lowest, highest := s.Range()
	span := highest - lowest
	if math.IsNaN(span) || math.IsInf(span, 0) {
		return luma.Raster{}, refusal("its array holds NaN or infinity; replace those values")
	}
	if lowest >= 0 && highest <= 1 {
		return f.scaled(s, 0, 1), nil
	}
	black := min(lowest, 0)
	white := highest
	if white == black {
		white = 0
	}
	f.notef(
		"its values leave the range 0 to 1, so %.4g was taken as black and %.4g as white, in linear light",
		black,
		white,
	)
	return f.scaled(s, black, white), nil
}
