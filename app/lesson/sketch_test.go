package lesson

import (
	"image"
	"io"
	"testing"

	"peel/app/input/photo/format"
)

// The file holds a grey picture of 64×64, and a thumbnail in colour.
func TestAHEICIsDecodedOnlyToBeShownAndThenOnce(t *testing.T) {
	decodings := 0
	decode := format.DecodeHEIC
	format.DecodeHEIC = func(r io.Reader) (image.Image, error) {
		decodings++
		return decode(r)
	}
	t.Cleanup(func() { format.DecodeHEIC = decode })
	in := NewInput("testdata/thumbnail.heic")
	cache := NewCache(1 << 26)
	rgb, err := Sketch(t.Context(), cache, in)
	if err != nil || isGrey(rgb) || decodings != 1 {
		t.Fatalf("the sketch is not the thumbnail's, after %d decodings (%v)", decodings, err)
	}
	if rgb, err = SketchForShow(t.Context(), cache, in); err != nil || !isGrey(rgb) {
		t.Fatalf("the sketch is not the picture's (%v)", err)
	}
	if _, err = OpenColour(t.Context(), cache, in); err != nil || decodings != 2 {
		t.Errorf("it took %d decodings (%v)", decodings, err)
	}
}
