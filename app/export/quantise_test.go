package export

import (
	"image"
	"math"
	"testing"

	"peel/app/figure/render"
	"peel/app/lesson"
)

func TestAGIFKeepsAPhotosColours(t *testing.T) {
	photo, err := lesson.OpenColour(t.Context(), nil, lesson.Input{Ref: "builtin:mountain"})
	if err != nil {
		t.Fatal(err)
	}
	flat := image.NewRGBA(image.Rect(0, 0, 2, 2))
	for _, img := range []*image.RGBA{render.Pixels(photo.ColourPicture("photo", "").Images[0]), flat} {
		frame := quantise(img)
		var squares float64
		for i, index := range frame.Pix {
			r, g, b, _ := frame.Palette[index].RGBA()
			for channel, got := range []uint32{r, g, b} {
				squares += math.Pow(float64(got>>8)-float64(img.Pix[4*i+channel]), 2)
			}
		}
		// An even cube of 216 colours is out by 15 levels.
		off := math.Sqrt(squares / float64(3*len(frame.Pix)))
		if off > 6 {
			t.Errorf("the colours are out by %.1f levels", off)
		}
	}
}
