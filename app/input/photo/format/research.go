package format

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"strings"

	"codeberg.org/sbinet/npyio/npy"
	"github.com/x448/float16"

	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// van Hateren & van der Schaaf (1998): no header, big-endian 16-bit linear light.
const (
	vanHaterenWidth, vanHaterenHeight = 1536, 1024
	vanHaterenBytes                   = 2 * vanHaterenWidth * vanHaterenHeight
)

func openVanHateren(f *File, r *io.SectionReader) error {
	f.Format, f.Size, f.BytesPerPixel = "van Hateren", image.Pt(vanHaterenWidth, vanHaterenHeight), 2
	f.decode = func(context.Context) (luma.Raster, error) {
		data, err := readAll(r)
		return f.scaled(samples{data, 2, element("u2", binary.BigEndian)}, 0, math.MaxUint16), err
	}
	return nil
}

// samples is a bare array of numbers of size bytes each.
type samples struct {
	data  []byte
	size  int
	value func([]byte) float64
}

// scaled reads samples as linear light from black to white.
func (f *File) scaled(s samples, black, white float64) luma.Raster {
	scale := 1 / (white - black)
	return luma.Raster{
		W: f.Size.X,
		H: f.Size.Y,
		Luminance: func(dst []float32, y int) {
			row := s.data[y*len(dst)*s.size:]
			for x := range dst {
				dst[x] = float32((s.value(row[x*s.size:]) - black) * scale)
			}
		},
	}
}

// element returns the reader of a NumPy type, or nil.
func element(kind string, order binary.ByteOrder) func([]byte) float64 {
	return map[string]func([]byte) float64{
		"b1": func(b []byte) float64 { return float64(b[0]) },
		"u1": func(b []byte) float64 { return float64(b[0]) },
		"i1": func(b []byte) float64 { return float64(int8(b[0])) },
		"u2": func(b []byte) float64 { return float64(order.Uint16(b)) },
		"i2": func(b []byte) float64 { return float64(int16(order.Uint16(b))) },
		"u4": func(b []byte) float64 { return float64(order.Uint32(b)) },
		"i4": func(b []byte) float64 { return float64(int32(order.Uint32(b))) },
		"u8": func(b []byte) float64 { return float64(order.Uint64(b)) },
		"i8": func(b []byte) float64 { return float64(int64(order.Uint64(b))) },
		"f2": func(b []byte) float64 { return float64(float16.Frombits(order.Uint16(b)).Float32()) },
		"f4": func(b []byte) float64 { return float64(math.Float32frombits(order.Uint32(b))) },
		"f8": func(b []byte) float64 { return math.Float64frombits(order.Uint64(b)) },
	}[kind]
}

func openNPY(f *File, r *io.SectionReader) error {
	f.Format = "npy"
	rest := whole(r)
	array, err := npy.NewReader(rest)
	if err != nil {
		return err
	}
	header := array.Header.Descr
	if len(header.Shape) != 2 {
		return refusal(fmt.Sprintf("its array has shape %v; save a 2-D array of luminance", header.Shape))
	}
	var order binary.ByteOrder = binary.LittleEndian
	if strings.Contains(header.Type, ">") {
		order = binary.BigEndian
	}
	kind := strings.Trim(header.Type, "'<>|=")
	s := samples{value: element(kind, order)}
	if s.value == nil {
		return refusal(fmt.Sprintf("its array has type %s; save an array of real numbers", header.Type))
	}
	s.size = int(kind[1] - '0')
	// An array in Fortran order is its transpose in C order.
	f.Turn.Transpose = header.Fortran
	f.Size, f.BytesPerPixel = f.Turn.Size(image.Pt(header.Shape[1], header.Shape[0])), float64(s.size)
	start, err := rest.Seek(0, io.SeekCurrent)
	f.decode = func(context.Context) (_ luma.Raster, err error) {
		if s.data, err = bytesAt(r, start, int64(f.Size.X*f.Size.Y*s.size)); err != nil {
			return luma.Raster{}, err
		}
		return f.interpret(s, kind)
	}
	return err
}

// interpret gives an array, which states no units, its black and its white.
func (f *File) interpret(s samples, kind string) (luma.Raster, error) {
	switch kind {
	case "u1":
		f.notef("an 8-bit array, so its values were taken as sRGB grey levels")
		grey := luma.Packed{
			W:      f.Size.X,
			H:      f.Size.Y,
			Pix:    s.data,
			Stride: f.Size.X,
			Layout: luma.Grey,
			Levels: colour.FullRange(8),
		}
		return grey.Raster(f.space), nil
	case "u2":
		return f.scaled(s, 0, math.MaxUint16), nil
	}
	lowest, highest := math.Inf(1), math.Inf(-1)
	for i := 0; i < len(s.data); i += s.size {
		v := s.value(s.data[i:])
		lowest, highest = min(lowest, v), max(highest, v)
	}
	span := highest - lowest
	if math.IsNaN(span) || math.IsInf(span, 0) {
		return luma.Raster{}, refusal("its array holds NaN or infinity; replace those values")
	}
	if lowest >= 0 && highest <= 1 {
		return f.scaled(s, 0, 1), nil
	}
	black, white := min(lowest, 0), highest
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
