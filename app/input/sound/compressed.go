package sound

import (
	"fmt"
	"io"

	"github.com/gopxl/beep/v2"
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
