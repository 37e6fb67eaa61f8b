package array

import (
	"archive/zip"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// maxHeaderBytes is the most that version 1 allows. Only arrays of records need more.
const maxHeaderBytes = 1<<16 - 1

// The header is a Python dictionary, whose order, quotes and spaces are free.
var (
	commentPattern = regexp.MustCompile(`#.*`)
	typePattern    = regexp.MustCompile(`['"]descr['"]\s*:\s*u?(?:['"]([<>|=]?)([^'"]*)['"]|[\[({])`)
	orderPattern   = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*(True|False)`)
	shapePattern   = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\d\s,L]*)\)`)
	numberPattern  = regexp.MustCompile(`\d+`)
)

// typeNames holds NumPy's other spellings of the types.
var typeNames = map[string]Type{
	"?": Bool, "bool": Bool,
	"B": Uint8, "uint8": Uint8,
	"b": Int8, "int8": Int8,
	"H": Uint16, "uint16": Uint16,
	"h": Int16, "int16": Int16,
	"I": Uint32, "uint32": Uint32,
	"i": Int32, "int32": Int32,
	"Q": Uint64, "uint64": Uint64,
	"q": Int64, "int64": Int64,
	"e": Float16, "float16": Float16,
	"f": Float32, "float32": Float32,
	"d": Float64, "float64": Float64,
}

// OpenNPY reads the header of a NumPy file, which holds one array.
func OpenNPY(file *io.SectionReader) ([]Array, error) {
	open := func() (io.Reader, error) { return io.NewSectionReader(file, 0, file.Size()), nil }
	a, err := source{open: open, room: file.Size()}.array(npyHeader)
	return []Array{a}, err
}

// OpenNPZ reads the headers in a zip archive of NumPy files.
func OpenNPZ(file *io.SectionReader) ([]Array, error) {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return nil, err
	}
	if len(archive.File) > MaxArrays {
		return nil, errTooMany
	}
	var arrays []Array
	for _, member := range archive.File {
		if !strings.HasSuffix(member.Name, ".npy") {
			continue
		}
		open := func() (io.Reader, error) { return member.Open() } // Nothing is held that needs closing.
		packed := int64(min(member.CompressedSize64, uint64(file.Size())))
		a, err := source{open: open, room: packed * mostInflation}.array(npyHeader)
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, Unsupported("it is not compressed as NumPy does; save it with numpy.savez_compressed")
		}
		if err != nil {
			return nil, err
		}
		arrays = append(arrays, a)
	}
	return arrays, nil
}

// npyHeader reads up to the first number, in versions 1 to 3 of the format.
func npyHeader(r io.Reader) (header, error) {
	const magic = "\x93NUMPY"
	start := make([]byte, len(magic)+2)
	if _, err := io.ReadFull(r, start); err != nil {
		return header{}, err
	}
	version := start[len(magic)]
	if string(start[:len(magic)]) != magic {
		return header{}, errors.New("an array does not start as NumPy's do")
	}
	if version < 1 || version > 3 {
		return header{}, Unsupported(fmt.Sprintf("it is in version %d of the NPY format; save version 1 to 3", version))
	}
	field := make([]byte, 4)
	fieldBytes := min(2*int(version), len(field))
	if _, err := io.ReadFull(r, field[:fieldBytes]); err != nil {
		return header{}, err
	}
	length := binary.LittleEndian.Uint32(field)
	if length > maxHeaderBytes {
		return header{}, Unsupported(fmt.Sprintf(
			"its header claims %d bytes, and the limit is %d; save a plain array of numbers", length, maxHeaderBytes,
		))
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(r, text); err != nil {
		return header{}, err
	}
	return parseDictionary(string(text))
}

func parseDictionary(text string) (h header, err error) {
	text = commentPattern.ReplaceAllString(text, "")
	kind := typePattern.FindStringSubmatch(text)
	order := orderPattern.FindStringSubmatch(text)
	shape := shapePattern.FindStringSubmatch(text)
	if kind == nil || order == nil || shape == nil {
		return h, errors.New("its header lacks the type, the order or the shape")
	}
	for _, digits := range numberPattern.FindAllString(shape[1], -1) {
		length, err := strconv.Atoi(digits)
		if err != nil {
			return h, errors.New("its shape is out of range")
		}
		h.Shape = append(h.Shape, length)
	}
	h.ColumnMajor = order[1] == "True"
	h.order = binary.LittleEndian
	if kind[1] == ">" {
		h.order = binary.BigEndian
	}
	h.Type = cmp.Or(typeNames[kind[2]], Type(kind[2]))
	h.stored = h.Type
	if !h.Type.Known() {
		name := cmp.Or(kind[2], "record")
		h.Unreadable = Unsupported(fmt.Sprintf("its array has type %.20q; save an array of real numbers", name))
	}
	return h, nil
}
