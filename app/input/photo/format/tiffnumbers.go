package format

import (
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"

	"golang.org/x/image/tiff/lzw"

	"peel/app/input/array"
	"peel/app/input/photo/luma"
)

// No TIFF library reads floating-point, signed or 32-bit samples. Such a file is
// an array cut into strips or tiles, and is read here as one.

// Values of tagPredictor.
const (
	predictIntegers = 2
	predictFloats   = 3
)

// numberType returns the type of samples that are more numbers than levels, if they are.
func (d directory) numberType() (kind array.Type, ok bool) {
	letter := map[int]string{1: "u", 2: "i", 3: "f"}[d.number(tagSampleFormat, 1)]
	bits := d.number(tagBits, 1)
	kind = array.Type(fmt.Sprint(letter, bits/8))
	return kind, bits%8 == 0 && kind.Known() && kind != array.Uint8 && kind != array.Uint16
}

func (f *File) useNumbers(d directory, kind array.Type) error {
	samples := d.number(tagSamples, 1)
	photometric := d.number(tagPhotometric, photometricBlackIsZero)
	isGrey := samples == 1 && photometric == photometricBlackIsZero
	isColour := (samples == 3 || samples == 4) && photometric == photometricRGB
	if !isGrey && !isColour {
		return unsupported("TIFF with floating-point or signed samples that are neither grey nor RGB")
	}
	pixelBytes := samples * kind.Size()
	a := array.Array{Shape: []int{f.Size.Y, f.Size.X, samples}, Type: kind}
	a.Read = func() (array.Numbers, error) {
		data, err := d.readBlocks(f.Size, samples, kind.Size())
		return array.View(data, kind, d.order), err
	}
	s := newStack(a)
	axes := axesOf(a)
	s.rows, s.columns, s.channels = axes[0], axes[1], axes[2]
	f.BytesPerPixel = float64(pixelBytes)
	// Editors and ImageJ keep linear light in floating point.
	f.decode = func(context.Context) (luma.Raster, error) { return f.readArray(arrayImage{stack: s}, Linear) }
	return nil
}

// readBlocks joins the strips or tiles of an image.
func (d directory) readBlocks(size image.Point, samples, sampleBytes int) ([]byte, error) {
	const largestSpare, mostInflation = 4096, 4096
	block := image.Pt(size.X, min(d.number(tagRowsPerStrip, size.Y), size.Y))
	offsets := d.numbers(tagStripOffsets)
	if d.has(tagTileWidth) {
		block = image.Pt(d.number(tagTileWidth, 0), d.number(tagTileHeight, 0))
		offsets = d.numbers(tagTileOffsets)
	}
	if min(block.X, block.Y) <= 0 || max(block.X-size.X, block.Y-size.Y) > largestSpare {
		return nil, errors.New("its strips or tiles have an impossible size")
	}
	across := (size.X + block.X - 1) / block.X
	down := (size.Y + block.Y - 1) / block.Y
	pixelBytes := samples * sampleBytes
	total := size.X * size.Y * pixelBytes
	if total > array.MaxBytes {
		return nil, array.ErrTooLarge
	}
	if len(offsets) < across*down || int64(total) > d.r.Size()*mostInflation {
		return nil, errCutShort
	}
	data := make([]byte, total)
	row := make([]byte, block.X*pixelBytes)
	predictor := d.number(tagPredictor, 1)
	for i, offset := range offsets[:across*down] {
		r, err := d.decompress(int64(offset))
		if err != nil {
			return nil, err
		}
		corner := image.Pt(i%across*block.X, i/across*block.Y)
		for y := corner.Y; y < min(corner.Y+block.Y, size.Y); y++ {
			if _, err := io.ReadFull(r, row); err != nil {
				return nil, err
			}
			switch predictor {
			case predictIntegers:
				addIntegers(row, pixelBytes, sampleBytes, d.order)
			case predictFloats:
				addFloats(row, samples, sampleBytes, d.order)
			}
			copy(data[(y*size.X+corner.X)*pixelBytes:(y+1)*size.X*pixelBytes], row)
		}
	}
	return data, nil
}

func (d directory) decompress(offset int64) (io.Reader, error) {
	const none, lempelZiv, deflate, oldDeflate = 1, 5, 8, 32946
	rest := io.NewSectionReader(d.r, offset, max(d.r.Size()-offset, 0))
	compression := d.number(tagCompression, none)
	switch compression {
	case none:
		return rest, nil
	case lempelZiv:
		return lzw.NewReader(rest, lzw.MSB, 8), nil
	case deflate, oldDeflate:
		return zlib.NewReader(rest)
	}
	return nil, unsupported("TIFF with floating-point or signed samples and compression %d", compression)
}

// significance returns where a sample keeps its byte i, counting from the least.
func significance(i, sampleBytes int, order binary.ByteOrder) int {
	if order == binary.BigEndian {
		return sampleBytes - 1 - i
	}
	return i
}

// addIntegers undoes horizontal differencing (TIFF 6.0, section 14).
func addIntegers(row []byte, pixelBytes, sampleBytes int, order binary.ByteOrder) {
	for start := pixelBytes; start < len(row); start += sampleBytes {
		carry := 0
		for i := range sampleBytes {
			at := start + significance(i, sampleBytes, order)
			carry += int(row[at]) + int(row[at-pixelBytes])
			row[at] = byte(carry)
			carry >>= 8
		}
	}
}

// addFloats undoes the predictor of TIFF Technical Note 3, which sorts a row's
// bytes by significance, greatest first, and then takes their differences.
func addFloats(row []byte, samples, sampleBytes int, order binary.ByteOrder) {
	sorted := make([]byte, len(row))
	copy(sorted, row)
	for i := samples; i < len(sorted); i++ {
		sorted[i] += sorted[i-samples]
	}
	count := len(row) / sampleBytes
	for i, b := range sorted {
		rank := sampleBytes - 1 - i/count
		row[i%count*sampleBytes+significance(rank, sampleBytes, order)] = b
	}
}
