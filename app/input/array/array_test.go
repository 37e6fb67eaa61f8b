package array

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
)

type opener func(*io.SectionReader) ([]Array, error)

func (open opener) of(data []byte) ([]Array, error) {
	return open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

var sixNumbers = []byte{1, 2, 3, 4, 5, 6}

// holdsSixNumbers checks that a file's last array is 2×3, and counts from 1.
func holdsSixNumbers(t *testing.T, open opener, data []byte) {
	t.Helper()
	arrays, err := open.of(data)
	if err != nil {
		t.Fatal(err)
	}
	a := arrays[len(arrays)-1]
	numbers, err := a.Read()
	if err != nil || !slices.Equal(a.Shape, []int{2, 3}) || numbers.Len() != 6 || numbers.At(5) != 6 {
		t.Errorf("got shape %v, %v and %v", a.Shape, numbers.data, err)
	}
}

func npy(version byte, header string) []byte {
	length := binary.LittleEndian.AppendUint32(nil, uint32(len(header)))
	if version == 1 {
		length = length[:2]
	}
	return slices.Concat([]byte("\x93NUMPY"), []byte{version, 0}, length, []byte(header), sixNumbers)
}

const usualHeader = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3), }  \n"

func TestEverySpellingOfAnNPYHeader(t *testing.T) {
	for _, header := range []string{
		usualHeader,
		"{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3)}\n",
		"{u'descr': u'|u1', 'fortran_order': False, 'shape': (2L, 3L), }\n",
		`{"shape":(2,3,),"fortran_order":False,"descr":"uint8"}`,
		"{ # 'shape': (9, 9)\n 'fortran_order' : False ,\n 'descr' : 'B' , 'shape' : ( 2 , 3 ) }\n",
	} {
		for version := range byte(3) {
			holdsSixNumbers(t, OpenNPY, npy(version+1, header))
		}
	}
}

func npz(t testing.TB, member []byte) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	w, err := archive.Create("a.npy")
	if err == nil {
		_, err = w.Write(member)
	}
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// mat writes MAT-files.
type mat struct{ binary.AppendByteOrder }

func (m mat) words(values ...uint32) (data []byte) {
	for _, value := range values {
		data = m.AppendUint32(data, value)
	}
	return data
}

func (m mat) element(kind uint32, data []byte) []byte {
	if len(data) > 0 && len(data) <= 4 {
		return slices.Concat(m.words(uint32(len(data))<<16|kind), data, make([]byte, 4-len(data)))
	}
	return slices.Concat(m.words(kind, uint32(len(data))), data, make([]byte, -len(data)&7))
}

// matrix returns a variable whose numbers are stored as bytes.
func (m mat) matrix(flags uint32, numbers []byte, shape ...uint32) []byte {
	return m.element(matMatrix, slices.Concat(
		m.element(6, m.words(flags, 0)),
		m.element(5, m.words(shape...)),
		m.element(1, []byte("im")),
		m.element(2, numbers),
	))
}

func (m mat) compressed(t testing.TB, element []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, err := w.Write(element)
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return append(m.words(matCompressed, uint32(packed.Len())), packed.Bytes()...)
}

func (m mat) file(elements ...[]byte) []byte {
	head := fmt.Appendf(nil, "%-124s", "MATLAB 5.0 MAT-file")
	head = m.AppendUint16(head, 0x100)
	head = m.AppendUint16(head, 'M'<<8|'I')
	return slices.Concat(head, slices.Concat(elements...))
}

const cellClass, doubleClass = 1, 6

func matFiles(t testing.TB) (files [][]byte) {
	for _, m := range []mat{{binary.LittleEndian}, {binary.BigEndian}} {
		cell := m.matrix(cellClass, nil, 1, 1)
		scalar := m.matrix(doubleClass, []byte{7}, 1, 1)
		six := m.matrix(doubleClass, sixNumbers, 2, 3)
		files = append(files, m.file(cell, scalar, six), m.file(m.compressed(t, scalar), m.compressed(t, six)))
	}
	return files
}

func TestMATLABFilesOfEitherOrderPlainOrCompressed(t *testing.T) {
	for _, file := range matFiles(t) {
		holdsSixNumbers(t, OpenMATLAB, file)
	}
}

func TestWhatIsNotRealNumbersIsNamed(t *testing.T) {
	m := mat{binary.LittleEndian}
	variables, err := opener(OpenMATLAB).of(m.file(
		m.matrix(cellClass, nil, 1, 1), m.matrix(doubleClass|matComplex, sixNumbers, 2, 3),
	))
	records, recordErr := opener(OpenNPY).of(npy(1, strings.Replace(usualHeader, "'|u1'", "[('r', '|u1')]", 1)))
	if err = errors.Join(err, recordErr); err != nil {
		t.Fatal(err)
	}
	for _, a := range append(variables, records...) {
		if !errors.As(a.Unreadable, new(Unsupported)) {
			t.Errorf("got %+v", a)
		}
	}
}

// readAll reads every array of a file, and checks that each is as long as its shape says.
func readAll(t *testing.T, open opener, data []byte) error {
	arrays, err := open.of(data)
	if err != nil {
		return err
	}
	for _, a := range arrays {
		if a.Unreadable != nil {
			continue
		}
		numbers, err := a.Read()
		if err != nil {
			return err
		}
		count := 1
		for _, length := range a.Shape {
			count *= length
		}
		if numbers.Len() != count {
			t.Fatalf("shape %v has %d numbers", a.Shape, numbers.Len())
		}
	}
	return nil
}

func TestAChangedCompressedNumberIsNoticed(t *testing.T) {
	archive := npz(t, npy(1, usualHeader))
	holdsSixNumbers(t, OpenNPZ, archive)
	const checksumAt = 16
	archive[bytes.Index(archive, []byte("PK\x01\x02"))+checksumAt] ^= 1
	file := matFiles(t)[1]
	file[len(file)-1] ^= 1
	if readAll(t, OpenNPZ, archive) == nil || readAll(t, OpenMATLAB, file) == nil {
		t.Error("a wrong checksum passed")
	}
}

func TestAFalseHeaderGetsNoMemory(t *testing.T) {
	claiming := func(shape string) []byte { return npy(1, strings.Replace(usualHeader, "2, 3", shape, 1)) }
	m := mat{binary.LittleEndian}
	huge := m.matrix(doubleClass, sixNumbers, 30000, 30000)
	binary.LittleEndian.PutUint32(huge[len(huge)-12:], 30000*30000)
	for i, c := range []struct {
		open opener
		data []byte
	}{
		{OpenNPY, []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff{}")},
		{OpenNPY, claiming("30000, 30000")},
		{OpenNPY, claiming("4294967296, 4294967296")},
		{OpenNPZ, npz(t, claiming("30000, 30000"))},
		{OpenMATLAB, m.file(huge)},
		{OpenMATLAB, m.file(m.compressed(t, huge))},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := readAll(t, c.open, c.data)
		runtime.ReadMemStats(&after)
		if err == nil || after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("file %d took %d bytes, and gave %v", i, after.TotalAlloc-before.TotalAlloc, err)
		}
	}
}

func fuzz(f *testing.F, open opener, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) { _ = readAll(t, open, data) }) // Any error will do, but no panic.
}

func FuzzNPY(f *testing.F)    { fuzz(f, OpenNPY, npy(1, usualHeader), npy(3, usualHeader)) }
func FuzzNPZ(f *testing.F)    { fuzz(f, OpenNPZ, npz(f, npy(1, usualHeader))) }
func FuzzMATLAB(f *testing.F) { fuzz(f, OpenMATLAB, matFiles(f)...) }
