// Package array reads the arrays of numbers that NumPy and MATLAB save.
package array

import (
	"encoding/binary"
	"math"

	"github.com/x448/float16"
)

// Type is a kind of number, as NumPy spells it: a letter, and the size in bytes.
type Type string

// The types that can be read.
const (
	Bool    Type = "b1"
	Uint8   Type = "u1"
	Int8    Type = "i1"
	Uint16  Type = "u2"
	Int16   Type = "i2"
	Uint32  Type = "u4"
	Int32   Type = "i4"
	Uint64  Type = "u8"
	Int64   Type = "i8"
	Float16 Type = "f2"
	Float32 Type = "f4"
	Float64 Type = "f8"
)

// Known reports whether t is one of the types.
func (t Type) Known() bool { return decoders[t] != nil }

// Size returns the bytes in one number.
func (t Type) Size() int { return int(t[1] - '0') }

type decoder func(binary.ByteOrder, []byte) float64

var decoders = map[Type]decoder{
	Bool:    func(_ binary.ByteOrder, b []byte) float64 { return float64(b[0]) },
	Uint8:   func(_ binary.ByteOrder, b []byte) float64 { return float64(b[0]) },
	Int8:    func(_ binary.ByteOrder, b []byte) float64 { return float64(int8(b[0])) },
	Uint16:  func(o binary.ByteOrder, b []byte) float64 { return float64(o.Uint16(b)) },
	Int16:   func(o binary.ByteOrder, b []byte) float64 { return float64(int16(o.Uint16(b))) },
	Uint32:  func(o binary.ByteOrder, b []byte) float64 { return float64(o.Uint32(b)) },
	Int32:   func(o binary.ByteOrder, b []byte) float64 { return float64(int32(o.Uint32(b))) },
	Uint64:  func(o binary.ByteOrder, b []byte) float64 { return float64(o.Uint64(b)) },
	Int64:   func(o binary.ByteOrder, b []byte) float64 { return float64(int64(o.Uint64(b))) },
	Float16: func(o binary.ByteOrder, b []byte) float64 { return float64(float16.Frombits(o.Uint16(b)).Float32()) },
	Float32: func(o binary.ByteOrder, b []byte) float64 { return float64(math.Float32frombits(o.Uint32(b))) },
	Float64: func(o binary.ByteOrder, b []byte) float64 { return math.Float64frombits(o.Uint64(b)) },
}

// Unsupported is an error about an intact file that cannot be read, worded for the user.
type Unsupported string

func (u Unsupported) Error() string { return string(u) }

// Array is an array whose header has been read.
type Array struct {
	Shape []int
	Type  Type
	// ColumnMajor says that the first index runs fastest, as in Fortran and MATLAB.
	ColumnMajor bool
	// Unreadable says why an array that is not of real numbers has no Read.
	Unreadable error
	// Bytes is the memory that Read takes. Beyond MaxBytes it is not exact.
	Bytes int64
	// Read returns the numbers in the order in which they are stored.
	Read func() (Numbers, error)
}

// Numbers is a run of numbers, kept as the bytes that a file holds.
type Numbers struct {
	data   []byte
	size   int
	order  binary.ByteOrder
	decode decoder
}

// View reads bytes as numbers of one of the types.
func View(data []byte, t Type, order binary.ByteOrder) Numbers {
	return Numbers{data: data, size: t.Size(), order: order, decode: decoders[t]}
}

// Len returns how many numbers there are.
func (n Numbers) Len() int { return len(n.data) / n.size }

// At returns number i.
func (n Numbers) At(i int) float64 { return n.decode(n.order, n.data[i*n.size:]) }
