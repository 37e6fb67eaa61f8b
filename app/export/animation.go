package export

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"

	"gonum.org/v1/plot/vg"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// gifPalette is mostly greys, which tiles need, and a coarse cube for the inks.
func gifPalette() (palette color.Palette) {
	const greys, levels = 40, 6
	for i := range greys {
		palette = append(palette, color.Gray{Y: uint8(255 * (i + 1) / (greys + 1))})
	}
	for i := range levels * levels * levels {
		palette = append(palette, color.RGBA{uint8(i / 36 * 51), uint8(i / 6 % 6 * 51), uint8(i % 6 * 51), 255})
	}
	return palette
}

func quantise(img *image.RGBA, palette color.Palette) *image.Paletted {
	out, known := image.NewPaletted(img.Rect, palette), map[[4]uint8]uint8{}
	for i := range out.Pix {
		pixel := [4]uint8(img.Pix[4*i:])
		index, ok := known[pixel]
		if !ok {
			index = uint8(palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
			known[pixel] = index
		}
		out.Pix[i] = index
	}
	return out
}

// Animation returns the encoder of a learning run as a GIF of the request's page.
func Animation(ctx context.Context, r lesson.Request, cache *lesson.Cache) func(io.Writer) error {
	const frameDelay, lastDelay = 10, 300 // hundredths of a second
	return func(w io.Writer) error {
		var snapshots []*lesson.Snapshot
		if err := r.Compute(ctx, cache, false, func(s *lesson.Snapshot) {
			snapshots = append(snapshots, s)
		}); err != nil {
			return err
		}
		n, palette := len(snapshots), gifPalette()
		movie, failures := gif.GIF{Image: make([]*image.Paletted, n), Delay: make([]int, n)}, make([]error, n)
		parallel.Each(n, func(i int) {
			drawing, err := snapshots[i].Draw(ctx, lesson.View{Request: r, Preview: i < n-1})
			failures[i] = err
			if err == nil {
				picture := PagePicture(drawing.Sheet, vg.Point{X: 900, Y: 600}, render.Light)
				movie.Image[i], movie.Delay[i] = quantise(picture.Image(1), palette), frameDelay
			}
		})
		if err := errors.Join(failures...); err != nil {
			return err
		}
		movie.Delay[n-1] = lastDelay
		return gif.EncodeAll(w, &movie)
	}
}
