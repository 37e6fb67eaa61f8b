package format

import (
	"bufio"
	"context"
	"errors"
	"image"
	"io"
	"math"

	"peel/app/input/photo/colour"
	"peel/app/input/photo/luma"
)

// openNetpbm reads PGM and PPM: three numbers, and then bare samples. The imaging
// library's reader is no use: it skips first pixels whose values look like spaces.
func openNetpbm(f *File, r *io.SectionReader) error {
	text := stream(r)
	var magic [2]byte
	var w, h, white int
	_, err := io.ReadFull(text, magic[:])
	for _, field := range []*int{&w, &h, &white} {
		if err == nil {
			*field, err = nextNumber(text)
		}
	}
	kind := magic[1]
	p := luma.Packed{W: w, H: h, Layout: luma.Grey, Levels: colour.Levels{Count: 1 << 8, White: white}}
	f.Format = "pgm"
	if kind == '3' || kind == '6' {
		f.Format = "ppm"
		p.Layout = luma.RGB
	}
	if err != nil {
		return err
	}
	if white == 0 || white > math.MaxUint16 {
		return errors.New("its maximum value is not from 1 to 65535")
	}
	sampleBytes := 1
	if white > math.MaxUint8 {
		sampleBytes, p.Levels.Count = 2, 1<<16
	}
	p.Stride = w * p.Layout.Samples() * sampleBytes
	f.Size = image.Pt(w, h)
	f.BytesPerPixel = float64(p.Layout.Samples() * sampleBytes)
	f.decode = func(context.Context) (luma.Raster, error) {
		if int64(p.Stride*h) > r.Size() {
			return luma.Raster{}, errCutShort
		}
		p.Pix = make([]byte, p.Stride*h)
		if kind == '2' || kind == '3' {
			err = readPlain(text, p.Pix, sampleBytes)
		} else {
			_, err = io.ReadFull(text, p.Pix)
		}
		return p.Raster(f.space), err
	}
	return nil
}

func readPlain(text *bufio.Reader, pix []byte, sampleBytes int) error {
	for ; len(pix) > 0; pix = pix[sampleBytes:] {
		value, err := nextNumber(text)
		if err != nil {
			return err
		}
		pix[0] = byte(value >> 8)
		pix[sampleBytes-1] = byte(value)
	}
	return nil
}

// nextNumber skips spaces and comments, and reads a number and the byte after it.
func nextNumber(text *bufio.Reader) (number int, err error) {
	for started := false; ; {
		c, err := text.ReadByte()
		if c == '#' {
			_, err = text.ReadString('\n')
		}
		switch {
		case c >= '0' && c <= '9':
			number = min(10*number+int(c-'0'), math.MaxInt32)
			started = true
		case c > ' ' && c != '#':
			return 0, errors.New("it has text where a number should be")
		case started:
			return number, nil
		case err != nil:
			return 0, err
		}
	}
}
