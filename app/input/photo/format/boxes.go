package format

import (
	"errors"
	"io"
	"slices"
)

// box is a box of an ISO base media file (ISO/IEC 14496-12).
type box struct {
	kind string
	body []byte
}

// fields reads big-endian numbers of any width. Past its end it gives zeros, and says so in short.
type fields struct {
	data  []byte
	bit   int
	short bool
}

func (f *fields) bits(n int) (value int) {
	for range n {
		f.short = f.short || f.bit >= 8*len(f.data)
		if f.short {
			return 0
		}
		value = value<<1 | int(f.data[f.bit/8]>>(7-f.bit%8)&1)
		f.bit++
	}
	return value
}

func (f *fields) flag() bool { return f.bits(1) == 1 }

// take returns the next n bytes.
func (f *fields) take(n int) []byte {
	rest := f.rest()
	f.short = f.short || n < 0 || n > len(rest)
	if f.short {
		return nil
	}
	f.bit += 8 * n
	return rest[:n]
}

func (f *fields) rest() []byte { return f.data[f.bit/8:] }

// versioned starts on a box that begins with a version and flags.
func versioned(body []byte) (f *fields, version, flags int) {
	f = &fields{data: body}
	return f, f.bits(8), f.bits(24)
}

// narrowOrWide reads a number that later versions of a box widen from 16 bits to 32.
func (f *fields) narrowOrWide(wide bool) int {
	if wide {
		return f.bits(32)
	}
	return f.bits(16)
}

// boxHeader reads the start of a box that has at most room bytes.
func (f *fields) boxHeader(room int) (kind string, bodyBytes int) {
	start := f.bit
	size := f.bits(32)
	kind = string(f.take(4))
	switch size {
	case 0:
		size = room
	case 1:
		size = f.bits(64)
	}
	return kind, size - (f.bit-start)/8
}

// boxes reads the rest as boxes, up to any that is damaged.
func (f *fields) boxes() (list []box) {
	for {
		kind, size := f.boxHeader(len(f.rest()))
		body := f.take(size)
		if f.short {
			return list
		}
		list = append(list, box{kind, body})
	}
}

// find returns the body of the first box of a kind, or nil.
func find(boxes []box, kind string) []byte {
	i := slices.IndexFunc(boxes, func(b box) bool { return b.kind == kind })
	if i >= 0 {
		return boxes[i].body
	}
	return nil
}

var errNoBox = errors.New("a part is missing")

// topBox returns the body of a box at the top of a file, without reading the others.
func topBox(r *io.SectionReader, wanted string) ([]byte, error) {
	const longestHeader = 16
	for offset := int64(0); offset != r.Size(); {
		room := r.Size() - offset
		head, err := bytesAt(r, offset, min(room, longestHeader))
		header := &fields{data: head}
		kind, size := header.boxHeader(int(room))
		if err != nil || header.short || size < 0 {
			return nil, errCutShort
		}
		offset += int64(header.bit / 8)
		if kind == wanted {
			return bytesAt(r, offset, int64(size))
		}
		offset += int64(size)
	}
	return nil, errNoBox
}
