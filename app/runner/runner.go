package runner

import (
	"context"
	"fmt"
	"image"
	"sync"
	"time"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/lesson"
)

// Outdated work may run this long before it is cancelled. If none could
// finish, a drag would show nothing until it ended.
const (
	dragGrace  = 350 * time.Millisecond
	clickGrace = 40 * time.Millisecond
)

// Runner serves one view. Its methods return at once.
type Runner struct {
	cache   *lesson.Cache
	deliver func(*Frame)
	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	wake    chan struct{}
	spare   chan *image.RGBA

	mu sync.Mutex
	// order is the mailbox; serial counts its changes.
	order          Order
	serial         uint64
	current, ahead *run
	wanted         *Order
	head           playhead
	drawn          picture
	drawing        *drawing
}

// picture is everything that makes one frame differ from the next.
type picture struct {
	serial   uint64
	run      *run
	playback Playback
	clock    float64
	failed   bool
}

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

// NewRunner returns a runner that calls deliver, on its own goroutine, with each frame.
func NewRunner(cache *lesson.Cache, deliver func(*Frame)) *Runner {
	r := &Runner{cache: cache, deliver: deliver, wake: make(chan struct{}, 1), spare: make(chan *image.RGBA, 2)}
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.workers.Go(r.loop)
	return r
}

// Close cancels all work and waits for it to end.
func (r *Runner) Close() {
	r.stop()
	r.workers.Wait()
}

func (r *Runner) change(change func()) {
	r.mu.Lock()
	change()
	r.mu.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Show replaces the order.
func (r *Runner) Show(order Order) {
	r.change(func() {
		r.order = order
		r.serial++
		d := r.drawing
		if d != nil {
			time.AfterFunc(r.grace(d.order.Request, d.started), d.cancel)
		}
	})
}

// grace is how much longer outdated work may go on.
func (r *Runner) grace(outdated lesson.Request, started time.Time) time.Duration {
	switch {
	case !sameSubject(outdated, r.order.Request):
		return 0
	case r.order.Dragging:
		return dragGrace - time.Since(started)
	}
	return clickGrace - time.Since(started)
}

// Status reports whether a frame may still be shown, and whether it answers the latest order.
func (r *Runner) Status(f *Frame) (showable, latest bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return sameSubject(f.Request, r.order.Request), f.serial == r.serial
}

func (r *Runner) loop() {
	var shown []render.Viewport
	var subject lesson.Request
	for r.ctx.Err() == nil {
		d, wait := r.plan()
		if d != nil {
			if subject.Lesson == nil || !d.order.Dragging || !sameSubject(subject, d.order.Request) {
				shown = nil
			}
			frame := r.draw(d, shown)
			if frame != nil {
				shown, subject = frame.Figures, frame.Request
				r.deliver(frame)
			}
			d.cancel()
			continue
		}
		var timeout <-chan time.Time
		if wait > 0 {
			timeout = time.After(wait)
		}
		select {
		case <-r.wake:
		case <-timeout:
		case <-r.ctx.Done():
		}
	}
}

// plan returns the next frame to draw, or else how long to wait for one (0 is until woken).
func (r *Runner) plan() (*drawing, time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drawing = nil
	if r.serial == 0 {
		return nil, 0
	}
	var wait time.Duration
	if m := r.current; m == nil {
		r.replace()
	} else if !m.serves(r.order) {
		unseen := m.done && m.err == nil && r.drawn.run != m && sameSubject(m.order.Request, r.order.Request) && r.order.Dragging
		wait = r.grace(m.order.Request, m.started)
		if !unseen && (m.done || wait <= 0) {
			r.replace()
			wait = 0
		}
	}
	m, serial := r.current, uint64(0)
	if m.serves(r.order) {
		m.order, serial = r.order, r.serial
	}
	if next := r.head.advance(m, r.animated(), time.Now()); next > 0 && (wait <= 0 || next < wait) {
		wait = next
	}
	failed := m.done && m.err != nil
	if !failed && len(m.snapshots) == 0 {
		return nil, wait
	}
	next := picture{serial: serial, run: m, clock: r.head.clock, failed: failed}
	if !failed {
		next.playback = Playback{Index: r.head.index, Playing: r.head.moving(m) || r.head.playing && r.animated()}
		if m.done {
			next.playback.Count = len(m.snapshots)
		}
	}
	if next == r.drawn {
		r.prepare()
		return nil, wait
	}
	r.drawn = next
	d := &drawing{
		picture:   next,
		order:     m.order,
		snapshots: m.snapshots,
		err:       m.err,
		started:   time.Now(),
		preview:   m.order.Dragging || r.head.moving(m),
	}
	d.ctx, d.cancel = context.WithCancel(r.ctx)
	r.drawing = d
	return d, 0
}

// draw returns the frame, with its axes held as in held, or nil if it was cancelled.
func (r *Runner) draw(d *drawing, held []render.Viewport) *Frame {
	frame := &Frame{
		Request:  d.order.Request,
		Density:  d.order.Screen.Density,
		Playback: d.playback,
		Err:      d.err,
		serial:   d.serial,
		spare:    r.spare,
	}
	if frame.Err == nil {
		frame.Playback.Count, frame.Playback.Progress = len(d.snapshots), d.snapshots[len(d.snapshots)-1].Progress
		frame.Drawing, frame.Err = d.snapshots[d.playback.Index].Draw(d.ctx, lesson.View{
			Request: frame.Request,
			Time:    d.clock,
			Preview: d.preview,
		})
	}
	if frame.Err != nil && d.ctx.Err() != nil {
		return nil
	}
	select {
	case frame.Image = <-r.spare:
	default:
	}
	if frame.Image == nil || frame.Image.Rect.Size() != d.order.Screen.Pixels {
		frame.Image = image.NewRGBA(image.Rectangle{Max: d.order.Screen.Pixels})
	}
	if frame.Err == nil {
		frame.Err = paint(frame, d.order, held)
	}
	if frame.Err != nil {
		d.order.Screen.Draw(frame.Image, figure.Sheet{Heading: "This view cannot be shown", Lead: explain(frame.Err)})
	}
	return frame
}

func paint(frame *Frame, order Order, held []render.Viewport) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("internal error: %v", r)
		}
	}()
	sheet := frame.Drawing.Sheet
	if order.Dress != nil {
		sheet = order.Dress(sheet)
	}
	if sheet.Figures != nil {
		sheet.Figures = render.Hold(figure.WithHints(sheet.Figures), held)
	}
	frame.Figures = order.Screen.Draw(frame.Image, sheet)
	return nil
}

// explain gives the first cause: a pool can fail once for every photo.
func explain(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		err = joined.Unwrap()[0]
	}
	return figure.Literal(err.Error()) + "."
}
