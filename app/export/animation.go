package export

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"sync/atomic"

	"gonum.org/v1/plot/vg"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
	"peel/models/numeric/parallel"
)

// gifPalette is mostly greys, which tiles need, and a coarse cube for the inks.
func gifPalette() (palette color.Palette) {
	const (
		greys  = 40
		levels = 6
		step   = 255 / (levels - 1)
	)
	for i := range greys {
		palette = append(palette, color.Gray{Y: uint8(255 * (i + 1) / (greys + 1))})
	}
	for i := range levels * levels * levels {
		palette = append(palette, color.RGBA{
			R: uint8(i / (levels * levels) * step),
			G: uint8(i / levels % levels * step),
			B: uint8(i % levels * step),
			A: 255,
		})
	}
	return palette
}

func quantise(img *image.RGBA, palette color.Palette) *image.Paletted {
	out := image.NewPaletted(img.Rect, palette)
	known := map[[4]uint8]uint8{}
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
// The pin may be nil. Any goroutine may call progress.
func Animation(
	ctx context.Context, r lesson.Request, pinned *lesson.Pinned, cache *lesson.Cache, progress func(done, total int),
) func(io.Writer) error {
	return input.Result.Marking(func(w io.Writer) error {
		var snapshots []*lesson.Snapshot
		const percent = 100 // Learning is the first half, and drawing the second.
		progress(0, percent)
		keep := func(s *lesson.Snapshot) {
			snapshots = append(snapshots, s)
			progress(int(s.Progress*percent/2), percent)
		}
		if err := r.Compute(ctx, cache, false, keep); err != nil {
			return err
		}
		drawn := func(n int) { progress(len(snapshots)+n, 2*len(snapshots)) }
		view, pin := besidePin(ctx, cache, r, pinned)
		movie, err := film(ctx, view, pin, snapshots, drawn)
		if err != nil {
			return err
		}
		return gif.EncodeAll(w, movie)
	})
}

// film draws a frame for each snapshot, and lingers on the last.
func film(
	ctx context.Context, view lesson.View, pin *figure.Pin, snapshots []*lesson.Snapshot, drawn func(int),
) (*gif.GIF, error) {
	const frameDelay, lastDelay = 10, 300 // hundredths of a second
	n := len(snapshots)
	palette := gifPalette()
	movie := &gif.GIF{
		Image: make([]*image.Paletted, n),
		Delay: slices.Repeat([]int{frameDelay}, n),
	}
	movie.Delay[n-1] = lastDelay
	failures := make([]error, n)
	var done atomic.Int64
	parallel.Each(n, func(i int) {
		frame := view
		frame.Preview = i < n-1
		drawing, err := snapshots[i].Draw(ctx, frame)
		if err != nil {
			failures[i] = err
			return
		}
		picture := PagePicture(drawing.Sheet.WithPin(pin), vg.Point{X: 900, Y: 600}, render.Light)
		movie.Image[i] = quantise(picture.Image(1), palette)
		drawn(int(done.Add(1)))
	})
	return movie, errors.Join(failures...)
}
