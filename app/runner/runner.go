package runner

import (
	"context"
	"image"
	"sync"
	"time"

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
	order   Order
	serial  uint64
	current *run
	// ahead is a run made before it is ordered, and wanted the next one to make.
	ahead  *run
	wanted *Order
	// pinned is the pin's run. It may also be the current one.
	pinned  *run
	head    playhead
	drawn   picture
	drawing *drawing
	pace    pace

	// These belong to the goroutine that plans and draws.
	livePage livePage
	pinPage  pinPage
}

// picture is everything that makes one frame differ from the next.
type picture struct {
	serial   uint64
	run      *run
	playback Playback
	clock    float64
	failed   bool
	// pinned is the pin's run once it is done, and can no longer change.
	pinned *run
}

// NewRunner returns a runner that calls deliver, on its own goroutine, with each frame.
func NewRunner(cache *lesson.Cache, deliver func(*Frame)) *Runner {
	r := &Runner{
		cache:   cache,
		deliver: deliver,
		wake:    make(chan struct{}, 1),
		spare:   make(chan *image.RGBA, 2),
		pace:    pace{took: map[step]cost{}},
	}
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
		if r.order.Unlearned && !order.Unlearned {
			r.head = playhead{playing: true, stepped: time.Now()}
		}
		order.hurried = r.hurries(order)
		r.order = order
		r.serial++
		d := r.drawing
		if d != nil {
			time.AfterFunc(r.grace(d.order.Request, d.started), d.cancel)
		}
	})
}

// hurries reports whether the order that is about to replace the current one should be previewed first.
func (r *Runner) hurries(order Order) bool {
	from, to := r.order.Request, order.Request
	switch {
	case order.Dragging || r.order.Dragging && sameSubject(from, to): // A drag is its own preview.
		return false
	case to.Same(from):
		return r.order.hurried
	}
	return r.pace.slow(from, to, !r.started(to))
}

// follow ends the hurry of the order that a frame answers. A rough frame then calls for the full one.
func (r *Runner) follow(frame *Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.order.hurried && frame.serial == r.serial {
		r.order.hurried = false
		if frame.Rough {
			r.serial++
		}
	}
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
	var last *Frame
	for r.ctx.Err() == nil {
		d, wait := r.plan()
		if d == nil {
			r.sleep(wait)
			continue
		}
		var held []render.Viewport
		if last != nil && d.order.Dragging && sameSubject(last.Request, d.order.Request) {
			held = last.Figures
		}
		frame := r.draw(d, held)
		d.cancel()
		if frame == nil {
			continue
		}
		r.follow(frame)
		if frame.Err != nil && d.order.hurried { // The full result will say so, if it fails too.
			frame.Release()
			continue
		}
		last = frame
		r.deliver(frame)
	}
}

// sleep returns when something changes, or after wait if that is positive.
func (r *Runner) sleep(wait time.Duration) {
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

// plan returns the next frame to draw, or else how long to wait for one (0 is until woken).
func (r *Runner) plan() (*drawing, time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.drawing != nil {
		r.head.painting = time.Since(r.drawing.started)
	}
	r.drawing = nil
	if r.serial == 0 {
		return nil, 0
	}
	r.followPin()
	wait := r.followOrder()
	m := r.current
	var serial uint64 // An outdated run answers no order.
	if m.serves(r.order) {
		m.order = r.order
		serial = r.serial
	}
	if r.order.Unlearned {
		r.head = playhead{}
	}
	untilMove := r.head.advance(m, r.animated(), time.Now())
	if untilMove > 0 && (wait <= 0 || untilMove < wait) {
		wait = untilMove
	}
	if !m.failed() && len(m.snapshots) == 0 {
		return nil, wait
	}
	next := r.picture(serial)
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
		preview:   m.order.previews() || r.head.moving(m),
	}
	d.ctx, d.cancel = context.WithCancel(r.ctx)
	r.drawing = d
	return d, 0
}

// followOrder replaces a run that the order has outdated, or returns how much grace it has left.
func (r *Runner) followOrder() time.Duration {
	m := r.current
	if m == nil {
		r.replace()
		return 0
	}
	if m.serves(r.order) {
		return 0
	}
	grace := r.grace(m.order.Request, m.started)
	// During a drag, a finished run is shown once before it goes.
	unseen := m.done && m.err == nil && r.drawn.run != m
	worthShowing := unseen && r.order.Dragging && sameSubject(m.order.Request, r.order.Request)
	if worthShowing || !m.done && grace > 0 {
		return grace
	}
	r.replace()
	return 0
}

// picture returns what the current run and the playhead would show now.
func (r *Runner) picture(serial uint64) picture {
	m := r.current
	p := picture{serial: serial, run: m, clock: r.head.clock, failed: m.failed()}
	if p.failed {
		return p
	}
	switch {
	case r.pinned == nil:
	case r.pinned.done && m.order.Pin == r.order.Pin:
		p.pinned = r.pinned
	default:
		p.serial = 0 // Without its pin, the picture is not the one that was ordered.
	}
	p.playback.Index = r.head.index
	p.playback.Playing = r.head.moving(m) || r.head.playing && r.animated()
	if m.done {
		p.playback.Count = len(m.snapshots)
	}
	return p
}
