package runner

import (
	"peel/app/figure"
	"peel/app/lesson"
)

// followPin keeps a run of the ordered pin's model. A pin of the result on show shares its run.
func (r *Runner) followPin() {
	var wanted Order
	if r.order.Pin != nil {
		wanted.Request = r.order.Pin.Request
	}
	if r.pinned.serves(wanted) {
		return
	}
	if r.pinned != r.current {
		r.drop(r.pinned)
	}
	r.pinPage = pinPage{}
	switch {
	case r.order.Pin == nil:
		r.pinned = nil
	case r.current.serves(wanted):
		r.pinned = r.current
	default:
		r.pinned = r.start(wanted)
	}
}

// pinPage is the pin's page that was drawn last, so that a drag does not draw it again.
type pinPage struct {
	key     pinPageKey
	drawing lesson.Drawing
	err     error
}

type pinPageKey struct {
	pin   *lesson.Pinned
	page  string
	clock float64
}

// drawPin returns the pin's version of the page in the making.
func (r *Runner) drawPin(d *drawing) *figure.Pin {
	pin, live := d.order.Pin, d.order.Request
	key := pinPageKey{pin: pin, page: live.Lesson.Page(live.Settings).ID, clock: d.clock}
	if key != r.pinPage.key {
		page := pinPage{key: key, err: d.pinned.err}
		if page.err == nil {
			snapshot := pin.Snapshot(d.pinned.snapshots)
			view := pin.View(live, snapshot)
			view.Time = d.clock
			// The next order needs this page too, so an order does not cancel it.
			page.drawing, page.err = snapshot.Draw(r.ctx, view)
		}
		r.pinPage = page
	}
	beside := pin.Beside(live, r.pinPage.drawing, r.pinPage.err)
	return &beside
}
