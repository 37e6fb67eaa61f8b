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
	// start is where the directory lies, and next where the following page's does, or 0.
	start int64
	next  int64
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
	d.start = start
	d.next = 0
	count, err := bytesAt(d.r, start, 2)
	if err != nil {
		return d, err
	}
	const linkBytes = 4
	listBytes := int64(d.order.Uint16(count)) * entryBytes
	list, err := bytesAt(d.r, start+2, min(listBytes+linkBytes, d.r.Size()-start-2))
	for ; listBytes > 0 && err == nil; listBytes -= entryBytes {
		if len(list) < entryBytes {
			return d, errCutShort
		}
		d.entries[tag(d.order.Uint16(list))] = list[:entryBytes]
		list = list[entryBytes:]
	}
	if len(list) == linkBytes {
		d.next = int64(d.order.Uint32(list))
	}
	return d, err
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

// numbers returns a tag's whole numbers.
func (d directory) numbers(t tag) (list []int) {
	data, size := d.value(t)
	for ; len(data) > 0; data = data[size:] {
		switch size {
		case 2:
			list = append(list, int(d.order.Uint16(data)))
		case 4:
			list = append(list, int(d.order.Uint32(data)))
		default:
			list = append(list, int(data[0]))
		}
	}
	return list
}

// number returns a tag's first number, or else the default.
func (d directory) number(t tag, absent int) int { return append(d.numbers(t), absent)[0] }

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
