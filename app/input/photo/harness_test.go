package photo

import (
	"bytes"
	"encoding/binary"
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
	photo, err := Load(t.Context(), saved(t, name, data), 1024)
	if err != nil {
		t.Fatal(err)
	}
	return photo
}

// refused checks that the error names the file and holds all the words.
func refused(t *testing.T, ref input.Ref, words ...string) {
	t.Helper()
	_, err := Load(t.Context(), ref, 1024)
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

func (want quarters) check(t *testing.T, photo *Photo, tolerance float64) {
	t.Helper()
	p := photo.Linear
	for i, name := range []string{"top left", "top right", "bottom left", "bottom right"} {
		near(t, name, float64(p.At((1+i%2*2)*p.W/4, (1+i/2*2)*p.H/4)), want[i], tolerance)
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
