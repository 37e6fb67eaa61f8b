package array

import (
	"encoding/binary"
	"fmt"
	"io"
)

// The limits of one file.
const (
	// MaxBytes bounds the numbers, once any compression is undone.
	MaxBytes  = 1 << 30
	MaxArrays = 10_000
	// maxDimensions is NumPy's own limit.
	maxDimensions = 64
)

// mostInflation is the most that deflate can shrink data by.
const mostInflation = 1032

// ErrTooLarge refuses numbers beyond MaxBytes.
const ErrTooLarge Unsupported = "it is too large: its numbers take more than the limit of 1 GB"

var errTooMany = Unsupported(fmt.Sprintf("it is too large: it holds more than the limit of %d arrays", MaxArrays))

// header describes an array and how its numbers are stored.
type header struct {
	Array
	// stored may be narrower than the array's type: MATLAB saves whole numbers so.
	stored Type
	order  binary.ByteOrder
}

// source is a stream that holds a header and then the numbers.
type source struct {
	open func() (io.Reader, error)
	// room bounds the length of the stream, so that a false header gets no memory.
	room int64
}

// array reads the header now, and the numbers when they are asked for.
func (s source) array(readHeader func(io.Reader) (header, error)) (Array, error) {
	start := func() (io.Reader, header, error) {
		r, err := s.open()
		if err != nil {
			return nil, header{}, err
		}
		h, err := readHeader(r)
		return r, h, err
	}
	_, h, err := start()
	if err != nil || h.Unreadable != nil {
		return h.Array, err
	}
	size := float64(h.stored.Size()) // A float cannot wrap around.
	for _, length := range h.Shape {
		size = min(size*float64(length), 2*MaxBytes)
	}
	h.Read = func() (Numbers, error) {
		if size > MaxBytes {
			return Numbers{}, ErrTooLarge
		}
		if size > float64(s.room) {
			return Numbers{}, io.ErrUnexpectedEOF
		}
		r, _, err := start()
		if err != nil {
			return Numbers{}, err
		}
		data := make([]byte, int(size))
		if _, err := io.ReadFull(r, data); err != nil {
			return Numbers{}, err
		}
		const padding = 16
		_, err = io.Copy(io.Discard, io.LimitReader(r, padding)) // A checksum is tested only at the end.
		return View(data, h.stored, h.order), err
	}
	h.Bytes = int64(size)
	return h.Array, nil
}
