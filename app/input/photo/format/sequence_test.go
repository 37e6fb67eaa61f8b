package format

import (
	"encoding/base64"
	"image"
	"slices"
	"testing"

	"peel/app/input/photo/colour"
)

func TestColourIsFoundBehindEveryOptionalPartOfASequence(t *testing.T) {
	// From x265, with temporal layers and scaling lists. PCM and short- and long-term
	// reference pictures were spliced in; libde265 reads the result as below.
	unit, err := base64.StdEncoding.DecodeString("" +
		"QgECBAgAAAMAnQgAAAMAAB4AALAggQTZZWYrNJJ8Jf/8iIihL//////////kREUJf/////////+RERQl//////////5N3oRr" +
		"X9JegXzUJEAkEAAAPoAAAD6AgA==")
	if err != nil {
		t.Fatal(err)
	}
	read := func(unit []byte) (sequence, error) {
		configuration := slices.Concat(make([]byte, 22), []byte{1, 33, 0, 1, 0, byte(len(unit))}, unit)
		return readSequence(&item{properties: []box{{"hvcC", configuration}}})
	}
	want := sequence{
		size:   image.Pt(64, 64),
		bits:   10,
		shiftX: 1,
		cicp:   colour.CICP{Primaries: 9, Transfer: 16, Matrix: 9},
	}
	got, err := read(unit)
	if err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err = read(unit[:len(unit)/2])
	if err == nil {
		t.Error("half a parameter set was read")
	}
}
