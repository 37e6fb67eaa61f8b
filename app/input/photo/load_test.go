package photo

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/gen2brain/avif"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"peel/app/input"
	"peel/models/statistics/stats"
)

func encodeTIFF(w io.Writer, img image.Image) error {
	return tiff.Encode(w, img, &tiff.Options{Compression: tiff.Deflate})
}

func encodeGIF(w io.Writer, img image.Image) error {
	return gif.Encode(w, img, &gif.Options{NumColors: 4, Quantizer: cardColours{}})
}

type cardColours struct{}

func (cardColours) Quantize(p color.Palette, _ image.Image) color.Palette {
	c := card(2, 2)
	return append(p, c.At(0, 0), c.At(1, 0), c.At(0, 1), c.At(1, 1))
}

func encodePPM(w io.Writer, img image.Image) error {
	data := fmt.Appendf(nil, "P6\n# a comment\n%d %d\n255\n", img.Bounds().Dx(), img.Bounds().Dy())
	for pixel := range slices.Chunk(img.(*image.NRGBA).Pix, 4) {
		data = append(data, pixel[:3]...)
	}
	_, err := w.Write(data)
	return err
}

type sample struct {
	data      []byte
	tolerance float64
}

func cardInEveryFormat(t *testing.T) map[string]sample {
	img := card(64, 32)
	return map[string]sample{
		"jpeg": {cardJPEG(t), lossy},
		"png":  {cardPNG(t), exact},
		"tiff": {encoded(t, img, encodeTIFF), exact},
		"gif":  {encoded(t, img, encodeGIF), exact},
		"bmp":  {encoded(t, img, bmp.Encode), exact},
		"ppm":  {encoded(t, img, encodePPM), exact},
		"webp": {riff(unpacked(lossyWebP)), lossy},
		"heic": {heif{picture: limitedHEVC}.file(), lossy},
		"avif": {encoded(t, img, func(w io.Writer, img image.Image) error {
			return avif.Encode(w, img, avif.Options{Quality: 95})
		}), lossy},
	}
}

func TestEveryFormatIsKnownByItsContent(t *testing.T) {
	for format, file := range cardInEveryFormat(t) {
		t.Run(format, func(t *testing.T) {
			photo := loaded(t, "misnamed.JPG", file.data)
			if photo.Format != format || photo.Gain != 1 || photo.Notes != nil {
				t.Errorf("format %q, gain %v, notes %q", photo.Format, photo.Gain, photo.Notes)
			}
			upright.check(t, photo, file.tolerance)
		})
	}
}

func TestEveryFormatIsRefusedWhenCutShort(t *testing.T) {
	for format, file := range cardInEveryFormat(t) {
		t.Run(format, func(t *testing.T) {
			for _, percent := range []int{15, 25, 50, 75, 90} {
				refused(t, saved(t, "cut", file.data[:len(file.data)*percent/100]), "the", "file is")
			}
		})
	}
}

func TestRandomDamageGivesAnErrorOrValidLuminance(t *testing.T) {
	for format, file := range cardInEveryFormat(t) {
		t.Run(format, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			ref := saved(t, "damaged", nil)
			for range 30 {
				data := slices.Clone(file.data)
				data[rng.IntN(min(len(data), 700))] ^= 1 << rng.IntN(8)
				write(t, string(ref), data)
				photo, err := Load(t.Context(), ref, Options{LongSide: 256})
				if err == nil && !(slices.Min(photo.Linear.Pix) >= 0 && slices.Max(photo.Linear.Pix) <= 1) {
					t.Fatal("luminance left 0 to 1")
				}
			}
		})
	}
}

func TestBuiltinsLoad(t *testing.T) {
	for _, ref := range Builtins() {
		photo, err := Load(t.Context(), ref, Options{LongSide: 1024})
		if err != nil {
			t.Fatal(err)
		}
		if photo.Linear.W != photo.Width || photo.Gain != 1 ||
			photo.Notes != nil || stats.Describe(photo.Linear.Pix).Deviation() < 0.05 {
			t.Errorf("%s: width %d of %d, gain %v, notes %q", ref, photo.Linear.W, photo.Width, photo.Gain, photo.Notes)
		}
	}
}

func TestACheckerboardIsReducedInLinearLight(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 3000, 1500))
	for i := range img.Pix {
		img.Pix[i] = uint8(255 * ((i + i/img.Stride) % 2))
	}
	photo := loaded(t, "board.png", encoded(t, img, png.Encode))
	hasSize(t, photo, 3000, 1500)
	if photo.Linear.W != 1024 || photo.Linear.H != 512 {
		t.Errorf("working size is %d×%d", photo.Linear.W, photo.Linear.H)
	}
	quarters{0.5, 0.5, 0.5, 0.5}.check(t, photo, 0.002)
}

func TestSixteenBitsAreKept(t *testing.T) {
	ramp := image.NewGray16(image.Rect(0, 0, 64, 1))
	for x := range 64 {
		ramp.SetGray16(x, 0, color.Gray16{Y: uint16(0x8080 + x)})
	}
	for name, data := range map[string][]byte{
		"a.png": encoded(t, ramp, png.Encode),
		"a.tif": encoded(t, ramp, encodeTIFF),
		"a.pgm": pack("P5 64 1 65535\n", ramp.Pix),
	} {
		pix := loaded(t, name, data).Linear.Pix
		near(t, name, float64(pix[0]), grey, exact)
		if !slices.IsSorted(pix) || len(slices.Compact(pix)) != 64 {
			t.Errorf("%s lost levels", name)
		}
	}
}

func TestNetpbmVariants(t *testing.T) {
	quarters{0.00304, 0.01444, grey, white}.check(
		t, loaded(t, "starts-like-spaces", []byte("P5 2 2 255\n\n \x80\xff")), exact,
	)
	quarters{0, 0.21404, 0, white}.check(t, loaded(t, "plain", []byte("P2\n2 2 # size\n1000\n0 500\n0 1000")), exact)
	upright.check(t, loaded(t, "colour", []byte("P3 2 2 255 255 0 0 0 255 0 128 128 128 255 255 255\n")), exact)
	refused(t, saved(t, "short", []byte("P2 2 2 255 1 2 3")), "truncated")
}

func TestTransparencyBlendsWithTheVisibleMean(t *testing.T) {
	img := card(2, 2)
	img.Pix[3], img.Pix[7] = 0, 51 // Red is hidden, and green is a fifth there.
	mean := (green/5 + grey + white) / 2.2
	want := quarters{mean, green/5 + mean*4/5, grey, white}
	want.check(t, loaded(t, "straight.png", encoded(t, img, png.Encode)), exact)
	premultiplied := &image.RGBA{
		Rect:   img.Rect,
		Stride: img.Stride,
		Pix:    append([]byte{0, 0, 0, 0, 0, 51, 0, 51}, img.Pix[8:]...),
	}
	want.check(t, loaded(t, "premultiplied.tif", encoded(t, premultiplied, encodeTIFF)), exact)
	refused(t, saved(t, "clear.png", encoded(t, image.NewNRGBA(img.Rect), png.Encode)), "transparent")
}

func TestAFirstFrameSmallerThanThePictureKeepsItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(1, 1, 3, 2), palette.WebSafe)
	frame.Set(2, 1, color.White)
	photo := loaded(t, "a.gif", encoded(t, frame, func(w io.Writer, _ image.Image) error {
		return gif.EncodeAll(w, &gif.GIF{
			Image:  []*image.Paletted{frame},
			Delay:  []int{0},
			Config: image.Config{Width: 3, Height: 2},
		})
	}))
	want := []float32{0.5, 0.5, 0.5, 0.5, 0, 1}
	if !slices.Equal(photo.Linear.Pix, want) {
		t.Errorf("got %v, want %v", photo.Linear.Pix, want)
	}
}

func TestWhatIsNoImageIsRefusedWithItsCause(t *testing.T) {
	for cause, data := range map[string]string{
		"empty":        "",
		"text":         "Dear diary,\n",
		"video":        "\x00\x00\x00\x10ftypqt  \x00\x00\x00\x00",
		"known format": "\x01\x02\x03",
		"BigTIFF":      "II+\x00\x08\x00",
		"JPEG XL":      "\xff\x0a\x00",
	} {
		refused(t, saved(t, "a.png", []byte(data)), cause)
	}
	refused(t, input.Ref(filepath.Join(t.TempDir(), "gone.jpg")), "cannot be read")
	refused(t, input.Ref(t.TempDir()), "folder")
	refused(t, "builtin:unicorn", "no such", "mountain")
	refused(t, "https://example.org/cat.jpg", "save the image first")
}

func TestAnOversizedHeaderIsRefusedBeforeAnyDecoding(t *testing.T) {
	const side = 60000
	for name, data := range map[string][]byte{
		"a.png":  pack("\x89PNG\r\n\x1a\n", pngChunk("IHDR", pack(uint32(side), uint32(side), "\x08\x02\x00\x00\x00"))),
		"a.jpg":  pack("\xff\xd8", segment(0xc0, pack("\x08", uint16(side), uint16(side), "\x01\x01\x11\x00"))),
		"a.gif":  pack("GIF89a\x60\xea\x60\xea\x00\x00\x00"),
		"a.tif":  directory(map[uint16]uint16{256: side, 257: side, 258: 8, 262: 1}),
		"a.pgm":  pack("P5 60000 60000 255\n"),
		"a.npy":  npy("<f8", "False", "60000, 60000", nil),
		"a.heic": heif{picture: limitedHEVC, grid: image.Pt(side, side)}.file(),
	} {
		ref := saved(t, name, data)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		refused(t, ref, "60000×60000", "270")
		runtime.ReadMemStats(&after)
		if after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("%s took %d bytes", name, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	ref := saved(t, "huge.png", cardPNG(t))
	if err := os.Truncate(string(ref), maxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	refused(t, ref, "1 GB")
}

func TestMemoryFollowsTheDecodedImage(t *testing.T) {
	img := image.NewGray(image.Rect(0, 0, 4000, 4000))
	ref := saved(t, "large.pgm", pack("P5 4000 4000 255\n", img.Pix))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := Load(t.Context(), ref, Options{LongSide: 256}); err != nil {
		t.Fatal(err)
	}
	// A full-size plane of float32 would take four more bytes a pixel.
	runtime.ReadMemStats(&after)
	if after.TotalAlloc-before.TotalAlloc > 2*uint64(len(img.Pix)) {
		t.Errorf("%d pixels took %d bytes", len(img.Pix), after.TotalAlloc-before.TotalAlloc)
	}
}

func TestALargeImageWaitsForMemoryAndASmallOneDoesNot(t *testing.T) {
	release, err := reserve(t.Context(), 100*decodingBytes)
	if err != nil {
		t.Fatal(err)
	}
	defer release()
	if decoding.TryAcquire(1) {
		t.Error("there is room beside a huge image")
	}
	if _, err := Load(t.Context(), Default, Options{LongSide: 256}); err != nil {
		t.Error(err)
	}
}

func TestLoadHonoursItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Load(ctx, Default, Options{LongSide: 256})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBrowserDropsAreRecognised(t *testing.T) {
	for dropped, want := range map[string]bool{
		"https://example.org/a.jpg":        true,
		"file://https://example.org/a.jpg": true,
		"/home/me/HTTP:/example.org/a":     true,
		"data:image/png;base64,AAAA":       true,
		"blob:https://example.org/1":       true,
		"/photos/gone.jpg":                 false,
		`C:\http\a.jpg`:                    false,
		"builtin:cat":                      false,
	} {
		if input.FromBrowser(dropped) != want {
			t.Errorf("FromBrowser(%q) is not %v", dropped, want)
		}
	}
}
