package lesson

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"peel/app/input"
	"peel/app/input/photo"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

func photoJob(t *testing.T, cache *Cache, inputs ...Input) *Job {
	l := &Lesson{Info: Info{Medium: input.Photo, Count: Several, Encoding: plane.Linear, Sharp: true}}
	l.addPhotoParams()
	l.model = l.Params
	return Request{Lesson: l, Inputs: inputs, Seed: DefaultSeed}.job(t.Context(), cache)
}

// framedAndSoft saves a built-in photo, enlarged, in a white frame.
func framedAndSoft(t *testing.T, name input.Ref) Input {
	const frame, zoom = 20, 4
	source, err := OpenColour(t.Context(), nil, Input{Ref: name})
	if err != nil {
		t.Fatal(err)
	}
	rgb := source.Display()
	for i, p := range rgb {
		rgb[i] = p.Centre(120, 90).Resize(120*zoom, 90*zoom, plane.Tent)
	}
	img := image.NewRGBA(image.Rect(0, 0, rgb[0].W+2*frame, rgb[0].H+2*frame))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for i := range rgb[0].Pix {
		level := func(channel int) uint8 { return uint8(255 * rgb[channel].Pix[i]) }
		img.SetRGBA(frame+i%rgb[0].W, frame+i/rgb[0].W, color.RGBA{level(0), level(1), level(2), 255})
	}
	path := filepath.Join(t.TempDir(), "framed.png")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if err := png.Encode(file, img); err != nil {
		t.Fatal(err)
	}
	return NewInput(input.Ref(path))
}

func luminanceError(img ColourImage) (mean float64) {
	for i, y := range img.Pix {
		sum := 0.2126*img.RGB[0].Pix[i] + 0.7152*img.RGB[1].Pix[i] + 0.0722*img.RGB[2].Pix[i]
		mean += math.Abs(float64(sum-y)) / float64(len(img.Pix))
	}
	return mean
}

func TestColoursAreTrimmedAndReducedAsTheLuminanceIs(t *testing.T) {
	for name, wantGrey := range map[input.Ref]bool{"builtin:fig": false, "builtin:gravel": true} {
		in := framedAndSoft(t, name)
		grey, err := photoJob(t, nil, in).Photo()
		if err != nil || grey.Bounds.Min.X == 0 || grey.W >= grey.Bounds.Dx() {
			t.Fatalf("%s was not trimmed and reduced: %v, %d wide, %v", name, grey.Bounds, grey.W, err)
		}
		img, err := photoJob(t, NewCache(1<<26), in).ColourPhoto()
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(img.Pix, grey.Pix) || img.Grey != wantGrey || luminanceError(img) > 1e-4 {
			t.Errorf("%s: grey is %v, and the channels miss the luminance by %g", name, img.Grey, luminanceError(img))
		}
	}
}

func TestNoiseHasUnrelatedChannelsAndRandomPhasesKeepThePhotosOwn(t *testing.T) {
	mountain := Input{Ref: photo.Default}
	j := photoJob(t, nil, Input{Control: WhiteNoise}, mountain, mountain.Scrambled())
	j.request.Settings = Settings{"encoding": {Text: string(plane.Display)}}
	r, err := MapColourPhotos(j, func(_ *Job, _ int, img ColourImage) (float64, error) {
		rgb := img.Display()
		return stats.Correlation(rgb[0].Pix, rgb[2].Pix), nil
	})
	if err != nil || len(r) != 3 || math.Abs(r[0]) > 0.01 || math.Abs(r[1]-r[2]) > 0.03 {
		t.Errorf("red and blue correlate by %v (%v)", r, err)
	}
	scrambled, err := j.LoadColour(mountain.Scrambled())
	if err != nil || stats.Correlation(scrambled.Pix, scrambled.Display()[1].Pix) < 0.95 {
		t.Errorf("the colours were not scrambled with the luminance (%v)", err)
	}
}

func TestASketchIsInColourWhoeverDecodesFirstAndCachesNone(t *testing.T) {
	in := Input{Ref: "builtin:blossom"}
	cache := NewCache(1 << 26)
	for range 2 {
		rgb, err := Sketch(t.Context(), cache, in)
		if err != nil || rgb[0].W > 200 || isGrey(rgb) {
			t.Fatalf("the sketch is %d wide, or grey (%v)", rgb[0].W, err)
		}
	}
	const luminanceBytes = 4 * 500 * 500
	if cache.bytes < luminanceBytes || cache.bytes > luminanceBytes+4096 {
		t.Errorf("the cache holds %d bytes", cache.bytes)
	}
}
