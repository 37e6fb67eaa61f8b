package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"peel/app/input/photo/luma"
)

// directory is an image file directory of a TIFF file or an EXIF block.
// Values are read on demand, so damage to one tag spoils no other.
type directory struct {
	r       *io.SectionReader
	order   binary.ByteOrder
	entries map[tag][]byte
}

type tag uint16

const tagOrientation tag = 274

func firstDirectory(r *io.SectionReader) (directory, error) {
	d := directory{r: r}
	head, err := bytesAt(r, 0, 8)
	if err != nil {
		return d, err
	}
	switch string(head[:2]) {
	case "II":
		d.order = binary.LittleEndian
	case "MM":
		d.order = binary.BigEndian
	default:
		return d, errors.New("no byte order")
	}
	return d.at(int64(d.order.Uint32(head[4:])))
}

// at returns another directory of the same file, or as much of it as there is.
func (d directory) at(start int64) (directory, error) {
	const entryBytes = 12
	d.entries = map[tag][]byte{}
	count, err := bytesAt(d.r, start, 2)
	if err != nil {
		return d, err
	}
	for i := range int64(d.order.Uint16(count)) {
		entry, err := bytesAt(d.r, start+2+i*entryBytes, entryBytes)
		if err != nil {
			return d, err
		}
		d.entries[tag(d.order.Uint16(entry))] = entry
	}
	return d, nil
}

func (d directory) has(t tag) bool { return d.entries[t] != nil }

// value returns a tag's bytes and the size of each of its elements, or nil.
func (d directory) value(t tag) (data []byte, size int64) {
	entry := d.entries[t]
	if entry == nil {
		return nil, 0
	}
	const (
		short  = 3
		long   = 4
		offset = 13
	)
	size = 1
	switch d.order.Uint16(entry[2:]) {
	case short:
		size = 2
	case long, offset:
		size = 4
	}
	n := size * int64(d.order.Uint32(entry[4:]))
	if n <= 4 {
		return entry[8:][:n], size
	}
	data, _ = bytesAt(d.r, int64(d.order.Uint32(entry[8:])), n) // A damaged tag counts as absent.
	return data, size
}

// number returns a tag's first number, or else the default.
func (d directory) number(t tag, absent int) int {
	data, size := d.value(t)
	switch {
	case len(data) == 0:
		return absent
	case size == 2:
		return int(d.order.Uint16(data))
	case size == 4:
		return int(d.order.Uint32(data))
	default:
		return int(data[0])
	}
}

const exifPrefix = "Exif\x00\x00"

// useEXIF takes the orientation from an EXIF block.
func (f *File) useEXIF(data []byte) {
	data = bytes.TrimPrefix(data, []byte(exifPrefix))
	d, err := firstDirectory(inMemory(data))
	if err != nil && !d.has(tagOrientation) {
		f.notef("its EXIF data is damaged, so it was not turned upright")
	}
	f.Turn = luma.EXIFTurn(d.number(tagOrientation, 1))
}

func inMemory(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}
