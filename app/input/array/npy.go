package array

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"

	"codeberg.org/sbinet/npyio/npy"
)

// OpenNPY reads the header of a NumPy file.
func OpenNPY(file *io.SectionReader) (Array, error) {
	rest := io.NewSectionReader(file, 0, file.Size())
	reader, err := npy.NewReader(rest)
	if err != nil {
		return Array{}, err
	}
	header := reader.Header.Descr
	a := Array{Shape: header.Shape, Type: Type(strings.Trim(header.Type, "'<>|=")), ColumnMajor: header.Fortran}
	if decoders[a.Type] == nil {
		return a, Unsupported(fmt.Sprintf("its array has type %s; save an array of real numbers", header.Type))
	}
	var order binary.ByteOrder = binary.LittleEndian
	if strings.Contains(header.Type, ">") {
		order = binary.BigEndian
	}
	a.Read = func() (Numbers, error) {
		size := int64(a.Type.Size())
		for _, length := range a.Shape {
			size *= int64(length)
		}
		if size > file.Size() {
			return Numbers{}, io.ErrUnexpectedEOF
		}
		data := make([]byte, size)
		_, err := io.ReadFull(rest, data)
		return View(data, a.Type, order), err
	}
	return a, nil
}
