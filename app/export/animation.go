package export

import (
	"cmp"
	"context"
	"image"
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
	movie := &gif.GIF{
		Image: make([]*image.Paletted, n),
		Delay: slices.Repeat([]int{frameDelay}, n),
	}
	movie.Delay[n-1] = lastDelay
	var done atomic.Int64
	err := parallel.Try(n, func(i int) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		frame := view
		frame.Preview = i < n-1
		drawing, err := snapshots[i].Draw(ctx, frame)
		if err != nil {
			return err
		}
		picture := PagePicture(dress.Apply(drawing.Sheet), vg.Point{X: 900, Y: 600}, render.Light)
		movie.Image[i] = quantise(picture.Image(1))
		drawn(int(done.Add(1)))
		return nil
	})
	return movie, cmp.Or(ctx.Err(), err)
}
