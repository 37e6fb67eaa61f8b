package runner

import (
	"context"
	"fmt"
	"image"
	"time"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
)

// drawing is a frame in the making.
type drawing struct {
	picture
	order     Order
	snapshots []*lesson.Snapshot
	err       error
	preview   bool
	ctx       context.Context
	cancel    context.CancelFunc
	started   time.Time
}

// draw returns the frame, with its axes held as in held, or nil if it was cancelled.
func (r *Runner) draw(d *drawing, held []render.Viewport) *Frame {
	screen := d.order.Screen
	frame := &Frame{
		Request:  d.order.Request,
		Density:  screen.Density,
		Playback: d.playback,
		Err:      d.err,
		serial:   d.serial,
		spare:    r.spare,
	}
	if frame.Err == nil {
		frame.Playback.Count = len(d.snapshots)
		frame.Playback.Progress = d.snapshots[len(d.snapshots)-1].Progress
		frame.Drawing, frame.Err = r.drawPage(d)
	}
	if frame.Err == nil && d.pinned != nil {
		frame.Pinned = r.drawPin(d)
	}
	if frame.Err != nil && (d.ctx.Err() != nil || d.order.Tentative) {
		return nil
	}
	if frame.Err == nil {
		frame.Err = r.paint(frame, d.order, held)
	}
	if d.order.previews() {
		frame.Rough = frame.Err != nil || frame.Drawing.Rough || d.snapshots[0].Rough
	}
	if frame.Err != nil {
		frame.Sheet = figure.Sheet{Heading: "This view cannot be shown", Lead: explain(frame.Err)}
		frame.Image = r.buffer(screen.Pixels)
		screen.Draw(frame.Image, frame.Sheet)
	}
	return frame
}

// buffer returns an image to draw on, a released one if that fits.
func (r *Runner) buffer(size image.Point) *image.RGBA {
	select {
	case img := <-r.spare:
		if img.Rect.Size() == size {
			return img
		}
	default:
	}
	return image.NewRGBA(image.Rectangle{Max: size})
}

func (r *Runner) paint(frame *Frame, order Order, held []render.Viewport) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	order.Dress.Pinned = frame.Pinned
	sheet := order.Dress.Apply(frame.Drawing.Sheet)
	frame.Sheet = sheet
	if sheet.Figures != nil && order.Dress.Slide == nil {
		sheet.Figures = figure.WithHints(sheet.Figures)
	}
	if sheet.Figures != nil {
		sheet.Figures = render.Hold(sheet.Figures, held)
	}
	sheet, screen := order.Screen.fit(order.Look.Apply(sheet))
	frame.Image = r.buffer(screen.Pixels)
	frame.Map = screen.Draw(frame.Image, sheet)
	return nil
}

// explain gives the first cause: a pool can fail once for every photo.
func explain(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		err = joined.Unwrap()[0]
	}
	return figure.Literal(err.Error()) + "."
}
