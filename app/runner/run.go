package runner

import (
	"context"
	"time"

	"peel/app/lesson"
)

// run is one execution of a lesson's model. The runner's mutex guards it.
type run struct {
	// order is the latest one that this run could serve.
	order     Order
	started   time.Time
	cancel    context.CancelFunc
	preview   bool
	snapshots []*lesson.Snapshot
	done      bool
	err       error
}

func (m *run) failed() bool { return m.done && m.err != nil }

// serves reports whether the run's snapshots are the ones that an order asks for. A nil run serves none.
func (m *run) serves(order Order) bool {
	if m == nil {
		return false
	}
	rough := len(m.snapshots) > 0 && m.snapshots[0].Rough
	rough = rough || m.preview && m.failed() // The full run may not fail.
	return m.order.Request.SameModel(order.Request) && (order.previews() || !rough)
}

// start begins a run. The caller holds the mutex.
func (r *Runner) start(order Order) *run {
	ctx, cancel := context.WithCancel(r.ctx)
	m := &run{order: order, started: time.Now(), cancel: cancel, preview: order.previews()}
	r.workers.Go(func() {
		defer cancel()
		err := order.Request.Compute(ctx, r.cache, m.preview, func(s *lesson.Snapshot) {
			r.change(func() {
				m.snapshots = append(m.snapshots, s)
				m.done = !order.Request.Lesson.Learns // Or its one snapshot would be painted again.
				r.pace.computed(order.Request, s)
			})
		})
		r.change(func() {
			m.done = true
			m.err = err
		})
	})
	return m
}

// drop ends a run, if there is one, and frees its share of the cache.
func (r *Runner) drop(m *run) {
	if m != nil {
		m.cancel()
		r.cache.Forget(m.snapshots)
	}
}

// Prepare starts a request's model ahead of time, so that showing it is quick.
func (r *Runner) Prepare(request lesson.Request) {
	r.change(func() {
		if !r.started(request) {
			r.wanted = &Order{Request: request}
		}
	})
}

// started reports whether there is a full run of the request's model.
func (r *Runner) started(request lesson.Request) bool {
	order := Order{Request: request}
	return r.ahead.serves(order) || r.current.serves(order)
}

// prepare starts the wanted run once the current one no longer needs the cores.
func (r *Runner) prepare() {
	if r.wanted == nil || !r.current.done {
		return
	}
	r.drop(r.ahead)
	r.ahead = r.start(*r.wanted)
	r.wanted = nil
}

// replace makes the current run one that serves the order.
func (r *Runner) replace() {
	if r.current != r.pinned {
		r.drop(r.current)
	}
	if r.current != nil && r.current.order.Request.Lesson != r.order.Request.Lesson && !r.ahead.serves(r.order) {
		r.cache.Shed()
	}
	// Nothing may keep the last run's snapshots while the next one needs the memory.
	r.drawn = picture{}
	r.livePage = livePage{}
	r.pace.forgetPages()
	if r.ahead.serves(r.order) {
		r.current = r.ahead
		r.ahead = nil
		// A run that is already over is replayed, so that its learning is still seen.
		r.head = playhead{playing: true, stepped: time.Now()}
		return
	}
	r.current = r.start(r.order)
	r.head = playhead{playing: true, following: true, stepped: time.Now(), clock: r.head.clock}
}
