package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"
	"math/bits"
	"slices"

	"github.com/kovidgoyal/imaging/jpeg"
)

// The decoder miscounts restart intervals in a scan of luma alone, if colour is
// subsampled. In a grey file it counts them rightly. So a progressive file that has
// both is sorted into two files, one with the luma scans and one with all the others.

const errMixedScans = "progressive JPEG with restart markers and this order of scans"

// piece is a segment and any coded data after it.
type piece struct {
	marker byte
	body   []byte
	whole  []byte
}

func pieces(file []byte) (list []piece) {
	const markerAndLength = 4
	source := bytes.NewReader(file)
	segments := bufio.NewReader(source)
	for {
		marker, body, err := nextSegment(segments)
		if err != nil || marker == markEnd {
			return list
		}
		start := len(file) - source.Len() - segments.Buffered() - len(body) - markerAndLength
		if len(list) > 0 {
			previous := &list[len(list)-1]
			previous.whole = previous.whole[:len(previous.whole)-len(file[start:])]
		}
		list = append(list, piece{marker: marker, body: body, whole: file[start:]})
	}
}

func segment(marker byte, body ...byte) []byte {
	return slices.Concat(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body)
}

// decodeRestarted is decodeApart for a file that may be cut short.
func decodeRestarted(r *io.SectionReader) (image.Image, error) {
	file, err := readAll(r)
	if err != nil || !scansComplete(r) {
		return nil, errCutShort
	}
	img, err := decodeApart(file)
	lastScan := max(bytes.LastIndex(file, []byte{0xff, markScan}), 0)
	ended := bytes.Contains(file[lastScan:], []byte{0xff, markEnd})
	if !ended && (err != nil || endsBlank(r)) {
		return nil, errCutShort
	}
	return img, err
}

// decodeApart decodes a whole progressive file of three components as two files.
func decodeApart(file []byte) (image.Image, error) {
	grey := []byte{0xff, markStart}
	rest := []byte{0xff, markStart}
	var lumaID, lumaTable byte
	var sharedMeans, ownMeans bool
	steps := map[byte]int{}
	for _, p := range pieces(file) {
		if p.marker == markScan { // Only the last is followed by the end marker.
			p.whole, _, _ = bytes.Cut(p.whole, []byte{0xff, markEnd})
		}
		switch {
		case p.marker == markProgressive:
			lumaID, lumaTable = p.body[6], p.body[8]
			frame := slices.Concat(p.body[:5], []byte{1, lumaID, 0x11, lumaTable})
			grey = append(grey, segment(markProgressive, frame...)...)
			rest = append(rest, p.whole...)
		case p.marker == markScan && p.body[0] == 1 && p.body[1] == lumaID:
			ownMeans = ownMeans || p.body[3] == 0
			grey = append(grey, p.whole...)
		case p.marker == markScan:
			sharedMeans = sharedMeans || p.body[1] == lumaID
			rest = append(rest, p.whole...)
		default:
			if p.marker == markQuantisation {
				readMeanSteps(p.body, steps)
			}
			grey = append(grey, p.whole...)
			rest = append(rest, p.whole...)
		}
	}
	img, err := jpeg.Decode(bytes.NewReader(append(rest, 0xff, markEnd)))
	if err != nil {
		return nil, err
	}
	coloured, ok := img.(*image.YCbCr)
	if !ok || sharedMeans == ownMeans {
		return nil, unsupported(errMixedScans)
	}
	if sharedMeans {
		grey = append(grey, meansScan(coloured, lumaID, steps[lumaTable])...)
	}
	if img, err = jpeg.Decode(bytes.NewReader(append(grey, 0xff, markEnd))); err != nil {
		return nil, err
	}
	luma := img.(*image.Gray) // The frame has one component.
	coloured.Y, coloured.YStride = luma.Pix, luma.Stride
	return coloured, nil
}

// readMeanSteps notes the first step of each quantisation table, which is that of a block's mean.
func readMeanSteps(tables []byte, steps map[byte]int) {
	const entries = 64
	for len(tables) > entries {
		id, wide := tables[0]&0x0f, int(tables[0]>>4)
		steps[id] = wide*int(tables[1])<<8 | int(tables[1+wide])
		tables = tables[min(1+entries*(1+wide), len(tables)):]
	}
}

// meansScan hands the mean of each luma block, which came in a scan shared with
// colour, over to the grey file (T.81, F.1.2.1). They have been rounded to whole levels.
func meansScan(flat *image.YCbCr, lumaID byte, step int) []byte {
	const block, codeBits, categories = 8, 4, 13
	// In this Huffman table, a category's code is its own number.
	table := make([]byte, 1+16)
	table[codeBits] = categories
	for category := range byte(categories) {
		table = append(table, category)
	}
	noRestarts := segment(markInterval, 0, 0)
	scan := slices.Concat(noRestarts, segment(markHuffman, table...), segment(markScan, 1, lumaID, 0, 0, 0, 0))
	var pending, pendingBits, previous int
	put := func(value, n int) {
		pending = pending<<n | value&(1<<n-1)
		for pendingBits += n; pendingBits >= 8; pendingBits -= 8 {
			b := byte(pending >> (pendingBits - 8))
			scan = append(scan, b)
			if b == 0xff {
				scan = append(scan, 0)
			}
		}
	}
	for y := 0; y < flat.Rect.Dy(); y += block {
		for x := 0; x < flat.Rect.Dx(); x += block {
			level := float64(flat.Y[y*flat.YStride+x]) - 128
			mean := int(math.Round(block * level / float64(max(step, 1))))
			change := mean - previous
			previous = mean
			category := bits.Len(uint(max(change, -change)))
			if change < 0 {
				change--
			}
			put(category, codeBits)
			put(change, category)
		}
	}
	put(-1, 7) // Fills the last byte.
	return scan
}
