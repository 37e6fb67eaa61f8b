package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	stock "image/jpeg"
	"io"
	"maps"
	"slices"

	"github.com/kovidgoyal/imaging/jpeg" // Unlike image/jpeg, it reads every chroma subsampling.

	"peel/app/input/photo/luma"
)

// JPEG markers (ITU-T T.81, table B.1).
const (
	markBaseline     = 0xc0
	markProgressive  = 0xc2
	markLossless     = 0xc3
	markHuffman      = 0xc4
	markLastFrame    = 0xcf
	markRestart      = 0xd0
	markStart        = 0xd8
	markEnd          = 0xd9
	markScan         = 0xda
	markQuantisation = 0xdb
	markInterval     = 0xdd
	markEXIF         = 0xe1
	markProfile      = 0xe2
)

// nextSegment skips to the next marker that has a body, or to the end of the image.
// The imaging library's metadata reader gives up at fill bytes and at extended frames, and
// would lose their profile and orientation.
func nextSegment(r *bufio.Reader) (marker byte, body []byte, err error) {
	for marker == 0 || marker >= markRestart && marker <= markStart {
		_, err = r.ReadSlice(0xff)
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		for marker = 0xff; marker == 0xff && err == nil; {
			marker, err = r.ReadByte()
		}
		if err != nil || marker == markEnd {
			return marker, nil, err
		}
	}
	var length uint16
	if err = binary.Read(r, binary.BigEndian, &length); err != nil {
		return marker, nil, err
	}
	body = make([]byte, max(length, 2)-2)
	_, err = io.ReadFull(r, body)
	return marker, body, err
}

// jpegCoding says which of these a file has.
type jpegCoding struct {
	tables      bool
	restarts    bool
	progressive bool
	// subsampled is three components, of which luma alone has several blocks to a unit.
	subsampled bool
}

func openJPEG(f *File, r *io.SectionReader) error {
	f.Format = "jpeg"
	var hasEXIF bool
	var coding jpegCoding
	profile := map[byte][]byte{}
	for segments := stream(r); ; {
		marker, body, err := nextSegment(segments)
		if err != nil {
			return err
		}
		if marker == markScan || marker == markEnd {
			break
		}
		piece, isProfile := bytes.CutPrefix(body, []byte("ICC_PROFILE\x00"))
		switch {
		case marker == markHuffman:
			coding.tables = true
		case marker == markInterval:
			coding.restarts = len(bytes.Trim(body, "\x00")) > 0
		case marker == markEXIF && !hasEXIF && bytes.HasPrefix(body, []byte(exifPrefix)):
			hasEXIF = true
			f.useEXIF(body)
		case marker == markProfile && isProfile && len(piece) > 2:
			profile[piece[0]] = piece[2:]
		case marker >= markBaseline && marker <= markLastFrame:
			if err := f.useFrame(marker, body); err != nil {
				return err
			}
			coding.progressive = marker == markProgressive
			coding.subsampled = len(body) == 15 && body[7] != 0x11 && body[10] == 0x11 && body[13] == 0x11
		}
	}
	for _, number := range slices.Sorted(maps.Keys(profile)) {
		f.profile = append(f.profile, profile[number]...)
	}
	f.decode = func(context.Context) (luma.Raster, error) { return f.read(coding.decode(r)) }
	return nil
}

func (f *File) useFrame(marker byte, frame []byte) error {
	switch {
	case marker == markLossless:
		return unsupported("lossless JPEG")
	case marker > markLossless:
		return unsupported("arithmetic-coded or hierarchical JPEG")
	case len(frame) < 6 || len(frame)%3 != 0:
		return errors.New("its frame header has the wrong length")
	case frame[0] != 8:
		return unsupported("%d-bit JPEG", frame[0])
	}
	f.Size = image.Pt(int(binary.BigEndian.Uint16(frame[3:])), int(binary.BigEndian.Uint16(frame[1:])))
	samples, densest := 0, 1
	for component := range slices.Chunk(frame[6:], 3) {
		density := int(component[1]>>4) * int(component[1]&0x0f)
		samples += density
		densest = max(densest, density)
	}
	f.BytesPerPixel = float64(samples) / float64(densest)
	if frame[5] == 4 {
		f.BytesPerPixel += 4 // CMYK is interleaved into a copy.
	}
	if marker == markProgressive {
		f.BytesPerPixel *= 5 // Every coefficient is kept, as an int32.
	}
	return nil
}

func (c jpegCoding) decode(r *io.SectionReader) (image.Image, error) {
	if c.progressive && c.restarts && c.subsampled {
		return decodeRestarted(r)
	}
	start := []byte{0xff, markStart}
	if !c.tables {
		start = append(start, standardTables()...)
	}
	// A file that lacks only its end marker is whole. One that lacks more still fails.
	end := bytes.NewReader([]byte{0xff, markEnd})
	img, err := jpeg.Decode(io.MultiReader(bytes.NewReader(start), stream(io.NewSectionReader(r, 2, r.Size()-2)), end))
	if variant, is := errors.AsType[jpeg.UnsupportedError](err); is {
		return nil, unsupported("this kind of JPEG (%s)", string(variant))
	}
	if end.Len() == 0 && (err != nil || endsBlank(r) || !scansComplete(r)) {
		return nil, errCutShort
	}
	if err != nil && c.progressive && c.restarts { // The decoder miscounts their intervals.
		return nil, unsupported("progressive JPEG with restart markers and unusual subsampling")
	}
	return img, err
}

// endsBlank recognises an interrupted copy, whose unwritten zeros would decode as a pattern.
func endsBlank(r *io.SectionReader) bool {
	const blank = 1024
	tail, err := bytesAt(r, r.Size()-blank, blank)
	return err == nil && bytes.Count(tail, []byte{0}) == blank
}

// scansComplete reports whether every coefficient of every component has all its
// bits. A file cut between two scans would otherwise open as a blurred picture.
func scansComplete(r *io.SectionReader) bool {
	const coefficients = 64
	missing, progressive := 0, false
	for segments := stream(r); ; {
		marker, body, err := nextSegment(segments)
		switch {
		case err != nil || marker == markEnd:
			return missing <= 0
		case marker >= markBaseline && marker <= markProgressive:
			missing = coefficients * int(body[5])
			progressive = marker == markProgressive
		case marker == markScan && !progressive:
			missing -= coefficients * int(body[0])
		case marker == markScan:
			band := body[len(body)-3:]
			if band[2]&0x0f == 0 {
				missing -= int(band[1]-band[0]+1) * int(body[0])
			}
		}
	}
}

// standardTables returns the Huffman tables of T.81 annex K as a segment. Webcams
// leave them out, and Go's encoder always writes them.
func standardTables() []byte {
	var sample bytes.Buffer
	_ = stock.Encode(&sample, image.NewRGBA(image.Rect(0, 0, 1, 1)), nil) // A buffer takes every write.
	segment := sample.Bytes()[bytes.Index(sample.Bytes(), []byte{0xff, markHuffman}):]
	return segment[:2+binary.BigEndian.Uint16(segment[2:])]
}
