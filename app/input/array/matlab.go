package array

import (
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// A MAT-file of level 5 (MathWorks, "MAT-File Format") is a header and then
// elements, each a tag and its data. MATLAB's -v6 and -v7 both write it.

const (
	matHeaderBytes = 128
	tagBytes       = 8
	// Types of element.
	matMatrix     = 14
	matCompressed = 15
	// Flags of a matrix, above its class.
	matLogical = 0x200
	matComplex = 0x800
)

// matTypes holds the types of element that are numbers.
var matTypes = map[uint32]Type{
	1: Int8, 2: Uint8, 3: Int16, 4: Uint16, 5: Int32, 6: Uint32, 7: Float32, 9: Float64, 12: Int64, 13: Uint64,
}

// matClasses holds the classes of matrix that are numbers.
var matClasses = map[uint32]Type{
	6: Float64, 7: Float32, 8: Int8, 9: Uint8, 10: Int16, 11: Uint16, 12: Int32, 13: Uint32, 14: Int64, 15: Uint64,
}

const errNotNumeric Unsupported = "it holds a cell array, a struct, text, or sparse or complex numbers; " +
	"save the images as one real array, such as cat(3, a, b)"

var errMatrix = errors.New("a variable is malformed")

// OpenMATLAB reads the headers of the variables in a MAT-file.
func OpenMATLAB(file *io.SectionReader) ([]Array, error) {
	head := make([]byte, matHeaderBytes)
	if _, err := file.ReadAt(head, 0); err != nil {
		return nil, err
	}
	m := matFile{order: binary.LittleEndian}
	if string(head[matHeaderBytes-2:]) == "MI" {
		m.order = binary.BigEndian
	}
	var arrays []Array
	for offset := int64(matHeaderBytes); offset < file.Size(); {
		if len(arrays) == MaxArrays {
			return nil, errTooMany
		}
		t, err := m.tag(io.NewSectionReader(file, offset, tagBytes))
		if err != nil {
			return nil, err
		}
		if t.size > file.Size()-offset-tagBytes {
			return nil, io.ErrUnexpectedEOF
		}
		a, err := variable(file, offset, t).array(m.matrixHeader)
		if err != nil {
			return nil, err
		}
		arrays = append(arrays, a)
		offset += tagBytes + t.size
	}
	return arrays, nil
}

// variable returns the matrix element that the element at offset is, or holds.
func variable(file *io.SectionReader, offset int64, t tag) source {
	if t.kind == matCompressed {
		inflate := func() (io.Reader, error) {
			return zlib.NewReader(io.NewSectionReader(file, offset+tagBytes, t.size))
		}
		return source{open: inflate, room: t.size * mostInflation}
	}
	plain := func() (io.Reader, error) { return io.NewSectionReader(file, offset, tagBytes+t.size), nil }
	return source{open: plain, room: t.size}
}

type matFile struct{ order binary.ByteOrder }

type tag struct {
	kind uint32
	size int64
	// padding follows the data, up to a multiple of eight bytes.
	padding int64
}

func (m matFile) tag(r io.Reader) (tag, error) {
	var kind, size uint32
	if err := binary.Read(r, m.order, &kind); err != nil {
		return tag{}, err
	}
	smallSize := int64(kind >> 16)
	if smallSize != 0 { // Up to four bytes of data share the tag's eight.
		return tag{kind: kind & 0xffff, size: smallSize, padding: -smallSize & 3}, nil
	}
	err := binary.Read(r, m.order, &size)
	return tag{kind: kind, size: int64(size), padding: -int64(size) & 7}, err
}

// field reads a short element: a matrix's flags, shape or name.
func (m matFile) field(r io.Reader, mostBytes int64) ([]byte, error) {
	t, err := m.tag(r)
	if err != nil {
		return nil, err
	}
	if t.size > mostBytes {
		return nil, errMatrix
	}
	data := make([]byte, t.size+t.padding)
	_, err = io.ReadFull(r, data)
	return data[:t.size], err
}

// matrixHeader reads up to a variable's first number.
func (m matFile) matrixHeader(r io.Reader) (h header, err error) {
	const flagsBytes, longestName = 8, 4096
	t, err := m.tag(r)
	if err != nil {
		return h, err
	}
	if t.kind != matMatrix {
		return h, fmt.Errorf("it has an element of type %d where a variable should be", t.kind)
	}
	field, err := m.field(r, flagsBytes)
	if err != nil || len(field) != flagsBytes {
		return h, cmp.Or(err, errMatrix)
	}
	flags := m.order.Uint32(field)
	h.Type = matClasses[flags&0xff]
	if h.Type == "" || flags&matComplex != 0 {
		h.Unreadable = errNotNumeric
		return h, nil
	}
	if flags&matLogical != 0 {
		h.Type = Bool
	}
	if field, err = m.field(r, 4*maxDimensions); err != nil {
		return h, err
	}
	count := 1.0
	for i := range len(field) / 4 {
		length := m.order.Uint32(field[4*i:])
		h.Shape = append(h.Shape, int(length))
		count *= float64(length)
	}
	if _, err = m.field(r, longestName); err != nil {
		return h, err
	}
	if t, err = m.tag(r); err != nil {
		return h, err
	}
	h.ColumnMajor = true
	h.order = m.order
	h.stored = matTypes[t.kind]
	if h.stored == "" || count*float64(h.stored.Size()) != float64(t.size) {
		return h, errMatrix
	}
	return h, nil
}
