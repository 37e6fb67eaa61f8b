package format

import (
	"context"
	"encoding/binary"
	"image"
	"io"
	"math"

	"peel/app/input/array"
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
		img := arrayImage{stack: stack{
			rows:     axis{length: vanHaterenHeight, stride: vanHaterenWidth},
			columns:  axis{length: vanHaterenWidth, stride: 1},
			channels: noAxis,
		}}
		return img.raster(numbers, scale{white: math.MaxUint16, units: Linear}), err
	}
	return nil
}
