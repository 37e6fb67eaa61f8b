package sound

import (
	"fmt"
	"io"

	"github.com/gopxl/beep/v2/mp3"
)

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
