package photo

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
)

func loadedInColour(t *testing.T, data []byte, options Options) *Photo {
	t.Helper()
	photo, err := Load(t.Context(), saved(t, "a", data), options)
	if err != nil {
		t.Fatal(err)
	}
	return photo
}

var fullColour = Options{LongSide: 1024, Colour: FullColour}

func TestEveryKindOfPixelGivesItsColours(t *testing.T) {
	palette := color.Palette{color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.Gray{128}, color.White}
	paletted := image.NewPaletted(image.Rect(0, 0, 2, 2), palette)
	paletted.Pix = []uint8{0, 1, 2, 3}
	for name, data := range map[string][]byte{
		"PNG":     cardPNG(t),
		"large":   encoded(t, card(1200, 900), png.Encode),
		"palette": encoded(t, paletted, png.Encode),
		"JPEG":    cardJPEG(t),
		"HEIC":    heif{picture: limitedHEVC}.file(),
		"array":   npy("|u1", "False", "2, 2, 3", []byte{255, 0, 0, 0, 255, 0, 128, 128, 128, 255, 255, 255}),
	} {
		for _, amount := range []Colour{SketchColour, FullColour} {
			t.Run(fmt.Sprint(name, amount), func(t *testing.T) {
				photo := loadedInColour(t, data, Options{LongSide: 1024, Colour: amount})
				for i, want := range []quarters{{1, 0, grey, 1}, {0, 1, grey, 1}, {0, 0, grey, 1}} {
					want.check(t, &Photo{Linear: photo.RGB[i]}, 2*lossy)
				}
			})
		}
	}
	if loaded(t, "a.png", cardPNG(t)).RGB[0].Pix != nil {
		t.Error("colour was read unasked")
	}
}

func TestColoursAreTurnedAndCroppedAsLuminanceIs(t *testing.T) {
	tiled := heif{picture: deepHEVC, grid: image.Pt(110, 60), properties: [][]byte{box("irot", "\x01")}}
	photo := loadedInColour(t, tiled.file(), fullColour)
	for i, y := range photo.Linear.Pix {
		sum := red*photo.RGB[0].Pix[i] + green*photo.RGB[1].Pix[i] + 0.0722*photo.RGB[2].Pix[i]
		near(t, "the weighted channels", float64(sum), float64(y), exact)
	}
}

// The matrix is the usual one from Display P3 to sRGB, in linear light.
func TestOtherPrimariesAreConvertedToSRGB(t *testing.T) {
	toSRGB := [3][3]float64{{1.2249, -0.2249, 0}, {-0.0421, 1.0421, 0}, {-0.0196, -0.0786, 1.0983}}
	codes := [3]uint8{200, 150, 100}
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.Pix = append(codes[:], 255)
	p3 := pngChunk("cHRM", pack([]uint32{31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000}))
	for name, c := range map[string]struct {
		chunks []byte
		gamma  float64
	}{
		"profile":        {profileChunk(matrixProfile()), 2},
		"chromaticities": {pack(pngChunk("gAMA", pack(uint32(50000))), p3), 2},
		"code points":    {pngChunk("cICP", []byte{12, 8, 0, 1}), 1},
	} {
		photo := loadedInColour(t, withChunks(encoded(t, img, png.Encode), c.chunks), fullColour)
		for channel, row := range toSRGB {
			want := 0.0
			for i, weight := range row {
				want += weight * math.Pow(float64(codes[i])/255, c.gamma)
			}
			near(t, name, float64(photo.RGB[channel].Pix[0]), want, 5*exact)
		}
	}
}
