package sound

import (
	"bytes"
	"fmt"
	"io"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/flac"
	"github.com/gopxl/beep/v2/mp3"
	"github.com/gopxl/beep/v2/vorbis"
)

// mixDown fills dst with the mean of a stream's two channels, as far as it goes.
func mixDown(stream beep.Streamer, dst []float32) (done int, err error) {
	block := make([][2]float64, 4096)
	for done < len(dst) {
		n, _ := stream.Stream(block[:min(len(block), len(dst)-done)])
		if n == 0 {
			break
		}
		for _, pair := range block[:n] {
			dst[done] = float32((pair[0] + pair[1]) / 2)
			done++
		}
	}
	if err := stream.Err(); err != nil {
		return done, fmt.Errorf("%w (%w)", errCorrupt, err)
	}
	return done, nil
}

// seekable keeps a reader's Seek method in sight of the decoders, which want a Close too.
type seekable struct{ io.ReadSeeker }

func (seekable) Close() error { return nil }

// scannedBytes bounds the time to open an MP3 or an Opus file, all of which is
// read to find the frames. It is over half an hour at 128 kbit/s.
const scannedBytes = 32 << 20

// misreadRate returns the bit rate, in kbit/s, of an MP3 that the decoder would
// turn into noise, or 0. At 22.05 kHz it halves a frame's padding byte along with
// its size, and so loses that byte whenever the size before halving is even.
func misreadRate(file io.ReaderAt) int {
	const framesChecked = 16
	rates := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	header := make([]byte, 3)
	at := int64(0)
	for range framesChecked {
		_, err := file.ReadAt(header, at)
		if err != nil || header[1]&0xfe != 0xf2 || header[2]&0x0c != 0 {
			break
		}
		rate := rates[header[2]>>4]
		padding := int(header[2] >> 1 & 1)
		doubled := 144_000 * rate / 22050
		if padding == 1 && doubled%2 == 0 {
			return rate
		}
		at += int64(doubled/2 + padding)
	}
	return 0
}

func openMP3(file *io.SectionReader) (track, error) {
	rate := misreadRate(file)
	if rate > 0 {
		return track{}, unsupportedError(fmt.Sprintf("MP3 at 22.05 kHz and %d kbit/s", rate))
	}
	// A frame borrows bits from earlier ones, so the first few after a jump are wrong.
	const settling = 12 * 1152
	stream, format, err := mp3.Decode(seekable{io.NewSectionReader(file, 0, min(file.Size(), scannedBytes))})
	if err != nil {
		return track{}, err
	}
	read := func(start int, dst []float32) (int, error) {
		lead := min(start, settling)
		if err := stream.Seek(start - lead); err != nil {
			return 0, err
		}
		if _, err := mixDown(stream, make([]float32, lead)); err != nil {
			return 0, err
		}
		n, err := mixDown(stream, dst)
		if len(dst)-n <= 1152 { // The length counts a last frame even if it is incomplete.
			n = len(dst)
		}
		return n, err
	}
	return track{
		rate:    int(format.SampleRate),
		length:  stream.Len(),
		partial: file.Size() > scannedBytes,
		read:    read,
	}, nil
}

func openVorbis(file *io.SectionReader) (track, error) {
	stream, format, err := vorbis.Decode(seekable{file})
	if err != nil {
		return track{}, err
	}
	if stream.Len() == 0 { // The last page holds the length.
		return track{}, errCutShort
	}
	read := func(start int, dst []float32) (int, error) {
		if start != stream.Position() {
			if err := stream.Seek(start); err != nil {
				return 0, err
			}
		}
		return mixDown(stream, dst)
	}
	return track{rate: int(format.SampleRate), length: stream.Len(), read: read}, nil
}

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
