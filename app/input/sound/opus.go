package sound

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"
)

const (
	// opusRate is the rate in which Ogg counts Opus samples (RFC 7845).
	opusRate = 48000
	// longestPacket is 120 ms.
	longestPacket = opusRate * 120 / 1000
)

// opusStream is a file's packets, any of which can start a decoder.
type opusStream struct {
	packets [][]byte
	// starts holds the place of each packet's first sample. The encoder's delay lies before 0.
	starts []int
	gain   float32
}

func openOpus(file *io.SectionReader) (track, error) {
	scanned := bufio.NewReader(io.NewSectionReader(file, 0, scannedBytes))
	ogg, header, err := oggreader.NewWith(scanned)
	if err != nil {
		return track{}, err
	}
	if header.ChannelMap != 0 {
		return track{}, unsupportedError(fmt.Sprintf("multichannel Opus (%d channels)", header.Channels))
	}
	if _, _, err := ogg.ParseNextPacket(); err != nil { // The comments.
		return track{}, err
	}
	decibels := float64(int16(header.OutputGain)) / 256
	s := opusStream{gain: float32(math.Pow(10, decibels/20))}
	t := track{rate: opusRate, partial: file.Size() > scannedBytes, read: s.read}
	end := -int(header.PreSkip)
	for {
		packet, page, err := ogg.ParseNextPacket()
		if errors.Is(err, io.EOF) || err != nil && t.partial {
			break
		}
		if err != nil {
			return track{}, err
		}
		s.packets = append(s.packets, packet)
		s.starts = append(s.starts, end)
		end += packetSamples(packet)
		// The last page says how much of the last packet is padding.
		stated := int(page.GranulePosition) - int(header.PreSkip)
		t.length = end
		if stated < end && stated >= end-longestPacket {
			t.length = stated
		}
	}
	t.length = max(t.length, 0)
	return t, nil
}

// packetSamples reads a packet's duration from its first bytes (RFC 6716, 3.1).
func packetSamples(packet []byte) int {
	if len(packet) == 0 {
		return 0
	}
	configuration := packet[0] >> 3
	frame := 120 << (configuration & 3) // CELT
	switch {
	case configuration < 12: // SILK
		frame = []int{480, 960, 1920, 2880}[configuration&3]
	case configuration < 16: // Hybrid
		frame = 480 << (configuration & 1)
	}
	frames := []int{1, 2, 2, 0}[packet[0]&3]
	if frames == 0 && len(packet) > 1 {
		frames = int(packet[1] & 0x3f)
	}
	return frame * frames
}

func (s *opusStream) read(start int, dst []float32) (done int, err error) {
	const settling = opusRate / 4
	decoder, err := opus.NewDecoderWithOutput(opusRate, 1)
	if err != nil {
		return 0, err
	}
	first, _ := slices.BinarySearch(s.starts, start-settling)
	block := make([]float32, longestPacket)
	for i := first; i < len(s.packets) && done < len(dst); i++ {
		if len(s.packets[i]) == 0 {
			continue
		}
		n, err := decoder.DecodeToFloat32(s.packets[i], block)
		if err != nil {
			return done, fmt.Errorf("%w (%w)", errCorrupt, err)
		}
		early := min(max(start-s.starts[i], 0), n)
		done += copy(dst[done:], block[early:n])
	}
	for i := range dst[:done] {
		dst[i] *= s.gain
	}
	return done, nil
}
