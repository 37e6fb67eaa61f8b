package sound

import (
	"bytes"
	"fmt"
	"io"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/flac"
)

// openFLAC jumps by bytes, since the decoder's Seek decodes the whole of a file
// that has no seek table. Frames stand alone, and carry a checksum.
func openFLAC(file *io.SectionReader) (track, error) {
	const infoEnd, lastBlock = 42, 0x80
	info := make([]byte, infoEnd)
	frames := int64(len("fLaC"))
	if _, err := file.ReadAt(info, 0); err != nil {
		return track{}, err
	}
	bits := (info[20]&1<<4 | info[21]>>4) + 1
	if bits > 24 {
		return track{}, unsupportedError(fmt.Sprintf("%d-bit FLAC", bits))
	}
	info[frames] |= lastBlock
	for block := make([]byte, 4); block[0]&lastBlock == 0; {
		if _, err := file.ReadAt(block, frames); err != nil {
			return track{}, err
		}
		frames += 4 + (int64(block[1])<<16 | int64(block[2])<<8 | int64(block[3]))
	}
	decodeFrom := func(at int64) (beep.StreamSeekCloser, beep.Format, error) {
		return flac.Decode(io.MultiReader(bytes.NewReader(info), io.NewSectionReader(file, at, file.Size()-at)))
	}
	first, format, err := decodeFrom(frames)
	if err != nil {
		return track{}, err
	}
	read := func(start int, dst []float32) (int, error) {
		if start == 0 {
			stream, _, err := decodeFrom(frames)
			if err != nil {
				return 0, err
			}
			return mixDown(stream, dst)
		}
		at := frames + int64(float64(file.Size()-frames)*float64(start)/float64(first.Len()))
		window := make([]byte, 1<<18)
		n, _ := file.ReadAt(window, at) // Near the end it is short.
		for i := range n - 1 {
			if window[i] != 0xff || window[i+1]&0xfe != 0xf8 {
				continue
			}
			stream, _, err := decodeFrom(at + int64(i))
			if err == nil {
				_, err = mixDown(stream, dst)
				return len(dst), err // The jump is inexact, so the end may come early.
			}
		}
		return 0, errCorrupt
	}
	return track{rate: int(format.SampleRate), length: first.Len(), read: read}, nil
}
