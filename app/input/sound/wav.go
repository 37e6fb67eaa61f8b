package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// WAV is read here because beep's decoder lacks 32-bit and floating-point
// samples, and never ends on a file that is cut short.

const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
)

var little = binary.LittleEndian

type wavChunk struct {
	Name [4]byte
	Size uint32
}

type wavFormat struct {
	Encoding       uint16
	Channels       uint16
	Rate           uint32
	BytesPerSecond uint32
	BytesPerFrame  uint16
	Bits           uint16
}

func openWAV(file *io.SectionReader) (track, error) {
	// A recorder that writes to a pipe leaves the size at zero or near the largest possible.
	const unknownSize = 0x7fff0000
	const (
		riffHeader  = 12
		chunkHeader = 8
		subFormatAt = 24
		mostChunks  = 1000
	)
	var f wavFormat
	read := func(at int64, into any) error {
		return binary.Read(io.NewSectionReader(file, at, file.Size()-at), little, into)
	}
	at := int64(riffHeader)
	for range mostChunks {
		var chunk wavChunk
		if read(at, &chunk) != nil {
			break
		}
		at += chunkHeader
		size := int64(chunk.Size)
		switch string(chunk.Name[:]) {
		case "fmt ":
			err := read(at, &f)
			if err == nil && f.Encoding == wavExtensible {
				err = read(at+subFormatAt, &f.Encoding)
			}
			if err != nil {
				return track{}, errCutShort
			}
		case "data":
			rest := file.Size() - at
			if size == 0 || size > rest && size >= unknownSize {
				size = rest
			} else if size > rest {
				return track{}, errCutShort
			}
			return f.track(io.NewSectionReader(file, at, size))
		}
		at += size + size%2
	}
	return track{}, errors.New("it has no data chunk")
}

func (f wavFormat) track(data *io.SectionReader) (track, error) {
	channels, frame := int(f.Channels), int(f.BytesPerFrame)
	if channels == 0 || frame == 0 {
		return track{}, errors.New("its format chunk is missing or empty")
	}
	width := frame / channels
	length := int(data.Size() / int64(frame))
	sample := f.sampleReader(width)
	if sample == nil {
		return track{}, unsupportedError(fmt.Sprintf("compressed WAV (encoding %d, %d bits)", f.Encoding, f.Bits))
	}
	read := func(start int, dst []float32) (int, error) {
		const blockBytes = 1 << 16
		block := make([]byte, max(blockBytes/frame, 1)*frame)
		dst = dst[:min(len(dst), length-start)]
		for done := 0; done < len(dst); {
			raw := block[:min(len(block), (len(dst)-done)*frame)]
			if _, err := data.ReadAt(raw, int64(start+done)*int64(frame)); err != nil {
				return done, err
			}
			for ; len(raw) > 0; raw, done = raw[frame:], done+1 {
				sum := 0.0
				for c := range channels {
					sum += sample(raw[c*width:])
				}
				dst[done] = float32(sum / float64(channels))
			}
		}
		return len(dst), nil
	}
	return track{rate: int(f.Rate), length: length, read: read}, nil
}

// sampleReader returns the decoder of one sample of width bytes, or nil.
func (f wavFormat) sampleReader(width int) func([]byte) float64 {
	integer := f.Encoding == wavInteger
	float := f.Encoding == wavFloat
	switch {
	case integer && width == 1:
		return func(b []byte) float64 { return float64(b[0])/128 - 1 }
	case integer && width == 2:
		return func(b []byte) float64 { return float64(int16(little.Uint16(b))) / (1 << 15) }
	case integer && width == 3:
		return func(b []byte) float64 { return float64(int32(int8(b[2]))<<16|int32(little.Uint16(b))) / (1 << 23) }
	case integer && width == 4:
		return func(b []byte) float64 { return float64(int32(little.Uint32(b))) / (1 << 31) }
	case float && width == 4:
		return func(b []byte) float64 { return float64(math.Float32frombits(little.Uint32(b))) }
	case float && width == 8:
		return func(b []byte) float64 { return math.Float64frombits(little.Uint64(b)) }
	}
	return nil
}

// WAV returns samples at Rate as a 16-bit mono file. Those beyond ±1 are clipped.
func WAV(samples []float32) ([]byte, error) {
	pcm := make([]int16, len(samples))
	for i, v := range samples {
		pcm[i] = int16(min(max(math.Round(float64(v)*(1<<15)), math.MinInt16), math.MaxInt16))
	}
	name := func(s string) [4]byte { return [4]byte([]byte(s)) }
	size := uint32(2 * len(pcm))
	header := struct {
		RIFF        wavChunk
		Kind        [4]byte
		FormatChunk wavChunk
		Format      wavFormat
		Data        wavChunk
	}{
		wavChunk{name("RIFF"), 36 + size}, name("WAVE"),
		wavChunk{name("fmt "), 16}, wavFormat{wavInteger, 1, Rate, 2 * Rate, 2, 16},
		wavChunk{name("data"), size},
	}
	var file bytes.Buffer
	err := errors.Join(binary.Write(&file, little, header), binary.Write(&file, little, pcm))
	return file.Bytes(), err
}
