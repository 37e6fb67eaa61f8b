package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/input"
)

// The test card has four quarters: red and green above, grey 128 and white below.
const (
	red   = 0.2126
	green = 0.7152
	grey  = 0.2159
	white = 1
)

type quarters [4]float64

var upright = quarters{red, green, grey, white}

func card(w, h int) *image.NRGBA {
	colours := []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {128, 128, 128, 255}, {255, 255, 255, 255}}
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			img.SetNRGBA(x, y, colours[2*y/h*2+2*x/w])
		}
	}
	return img
}

func encoded(t *testing.T, img image.Image, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func encodeJPEG(w io.Writer, img image.Image) error {
	return jpeg.Encode(w, img, &jpeg.Options{Quality: 100})
}

func cardJPEG(t *testing.T) []byte { return encoded(t, card(64, 32), encodeJPEG) }
func cardPNG(t *testing.T) []byte  { return encoded(t, card(64, 32), png.Encode) }

// pack joins strings and fixed-size numbers, big-endian.
func pack(parts ...any) []byte { return packAs(binary.BigEndian, parts...) }

func packAs(order binary.ByteOrder, parts ...any) (data []byte) {
	for _, part := range parts {
		if text, is := part.(string); is {
			part = []byte(text)
		}
		var err error
		if data, err = binary.Append(data, order, part); err != nil {
			panic(err)
		}
	}
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func saved(t *testing.T, name string, data []byte) input.Ref {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	write(t, path, data)
	return input.Ref(path)
}

func loaded(t *testing.T, name string, data []byte) *Photo {
	t.Helper()
	photo, err := Load(t.Context(), saved(t, name, data), Options{LongSide: 1024})
	if err != nil {
		t.Fatal(err)
	}
	return photo
}

// refused checks that the error names the file and holds all the words.
func refused(t *testing.T, ref input.Ref, words ...string) {
	t.Helper()
	_, err := Load(t.Context(), ref, Options{LongSide: 1024})
	if err == nil {
		t.Fatalf("%s opened", ref.Name())
	}
	cause, named := strings.CutPrefix(err.Error(), string(ref)+": ")
	if !named || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(cause, word) }) {
		t.Errorf("got %q, want the file's name and %q", err, words)
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.5g, want %.5g ± %g", what, got, want, tolerance)
	}
}

// The tolerances of the test card: the rounding of its values, and about one grey level.
const exact, lossy = 1e-4, 0.01

func quartersOf(photo *Photo) (got quarters) {
	p := photo.Linear
	for i := range got {
		got[i] = float64(p.At((1+i%2*2)*p.W/4, (1+i/2*2)*p.H/4))
	}
	return got
}

func (want quarters) check(t *testing.T, photo *Photo, tolerance float64) {
	t.Helper()
	got := quartersOf(photo)
	for i, name := range []string{"top left", "top right", "bottom left", "bottom right"} {
		near(t, name, got[i], want[i], tolerance)
	}
}

func deflated(t *testing.T, data []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, err := w.Write(data)
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// isStack checks that a file expands to images whose first pixels have these luminances.
func isStack(t *testing.T, ref input.Ref, want ...float64) {
	t.Helper()
	images, err := Expand(t.Context(), string(ref))
	if err != nil || len(images) != len(want) {
		t.Fatalf("%s gives %v, %v; want %d images", ref.Name(), images, err, len(want))
	}
	for i, image := range images {
		photo, err := Load(t.Context(), image, Options{LongSide: 256})
		if err != nil {
			t.Fatal(err)
		}
		near(t, image.Name(), float64(photo.Linear.Pix[0]), want[i], exact)
	}
}

func hasSize(t *testing.T, photo *Photo, w, h int) {
	t.Helper()
	if photo.Width != w || photo.Height != h {
		t.Errorf("size is %d×%d, want %d×%d", photo.Width, photo.Height, w, h)
	}
}

func hasNote(t *testing.T, photo *Photo, word string) {
	t.Helper()
	if !strings.Contains(strings.Join(photo.Notes, "\n"), word) {
		t.Errorf("notes %q lack %q", photo.Notes, word)
	}
}
