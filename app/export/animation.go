package export

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"sync/atomic"

	"gonum.org/v1/plot/vg"

	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/models/numeric/parallel"
)

// The palette is mostly greys, which tiles need, and then a coarse cube for the inks.
const (
	gifGreys  = 40
	gifLevels = 6
	gifStep   = 255 / (gifLevels - 1)
)

// gifGrey is the level of a grey in the palette. Black and white are in the cube.
func gifGrey(index int) int { return 255 * (index + 1) / (gifGreys + 1) }

func gifPalette() (palette color.Palette) {
	for i := range gifGreys {
		palette = append(palette, color.Gray{Y: uint8(gifGrey(i))})
	}
	for i := range gifLevels * gifLevels * gifLevels {
		palette = append(palette, color.RGBA{
			R: uint8(i / (gifLevels * gifLevels) * gifStep),
			G: uint8(i / gifLevels % gifLevels * gifStep),
			B: uint8(i % gifLevels * gifStep),
			A: 255,
		})
	}
	return palette
}

// gifIndex is the nearer of the nearest grey and the nearest corner of the cube.
func gifIndex(pixel [3]uint8) uint8 {
	sum := int(pixel[0]) + int(pixel[1]) + int(pixel[2])
	grey := min(max((sum*(gifGreys+1)+3*255/2)/(3*255)-1, 0), gifGreys-1)
	var corner, toGrey, toCorner int
	for _, channel := range pixel {
		v := int(channel)
		level := (v + gifStep/2) / gifStep
		corner = corner*gifLevels + level
		toCorner += (v - level*gifStep) * (v - level*gifStep)
		toGrey += (v - gifGrey(grey)) * (v - gifGrey(grey))
	}
	if toGrey <= toCorner {
		return uint8(grey)
	}
	return uint8(gifGreys + corner)
}

func quantise(img *image.RGBA, palette color.Palette) *image.Paletted {
	out := image.NewPaletted(img.Rect, palette)
	var last [3]uint8
	index := gifIndex(last)
	for i := range out.Pix {
		pixel := [3]uint8(img.Pix[4*i:])
		if pixel != last {
			last, index = pixel, gifIndex(pixel)
		}
		out.Pix[i] = index
	}
	return out
}

// Animation is a learning run, as a GIF of the request's page.
type Animation struct {
	Request lesson.Request
	// Pin may be nil.
	Pin *lesson.Pinned
	// Withheld keeps back the page's answer.
	Withheld bool
	Cache    *lesson.Cache
}

// Encoder returns the encoder of the GIF. Any goroutine may call progress.
func (a Animation) Encoder(ctx context.Context, progress func(done, total int)) func(io.Writer) error {
	return input.Result.Marking(func(w io.Writer) error {
		var snapshots []*lesson.Snapshot
		const percent = 100 // Learning is the first half, and drawing the second.
		progress(0, percent)
		keep := func(s *lesson.Snapshot) {
			snapshots = append(snapshots, s)
			progress(int(s.Progress*percent/2), percent)
		}
		if err := a.Request.Compute(ctx, a.Cache, false, keep); err != nil {
			return err
		}
		drawn := func(n int) { progress(len(snapshots)+n, 2*len(snapshots)) }
		movie, err := a.film(ctx, snapshots, drawn)
		if err != nil {
			return err
		}
		return gif.EncodeAll(w, movie)
	})
}

// film draws a frame for each snapshot, and lingers on the last.
func (a Animation) film(ctx context.Context, snapshots []*lesson.Snapshot, drawn func(int)) (*gif.GIF, error) {
	const frameDelay, lastDelay = 10, 300 // hundredths of a second
	view, pin := besidePin(ctx, a.Cache, a.Request, a.Pin)
	dress := runner.Dress{Pinned: pin, Withheld: a.Withheld}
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
		if ctx.Err() != nil {
			return
		}
		frame := view
		frame.Preview = i < n-1
		drawing, err := snapshots[i].Draw(ctx, frame)
		if err != nil {
			failures[i] = err
			return
		}
		picture := PagePicture(dress.Apply(drawing.Sheet), vg.Point{X: 900, Y: 600}, render.Light)
		movie.Image[i] = quantise(picture.Image(1), palette)
		drawn(int(done.Add(1)))
	})
	return movie, cmp.Or(ctx.Err(), cmp.Or(failures...))
}
