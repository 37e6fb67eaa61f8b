package export

import (
	"image/color"
	"testing"

	"pgregory.net/rapid"
)

func TestAPixelGetsThePalettesNearestColour(t *testing.T) {
	palette := gifPalette()
	rapid.Check(t, func(t *rapid.T) {
		var pixel [3]uint8
		for i := range pixel {
			pixel[i] = rapid.Uint8().Draw(t, "channel")
		}
		if rapid.Bool().Draw(t, "grey") {
			pixel[1], pixel[2] = pixel[0], pixel[0]
		}
		distance := func(c color.Color) (sum int) {
			rgba := color.RGBAModel.Convert(c).(color.RGBA)
			for i, v := range []uint8{rgba.R, rgba.G, rgba.B} {
				sum += (int(v) - int(pixel[i])) * (int(v) - int(pixel[i]))
			}
			return sum
		}
		const rounding = 6 // The greys are whole numbers, and so not quite evenly spaced.
		got, want := palette[gifIndex(pixel)], palette.Convert(color.RGBA{pixel[0], pixel[1], pixel[2], 255})
		if distance(got) > distance(want)+rounding {
			t.Errorf("%v became %v, not %v", pixel, got, want)
		}
	})
}
