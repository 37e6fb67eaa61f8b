package runner

import (
	"reflect"

	"peel/app/lesson"
)

// livePage is the page that was drawn last, so that zooming, panning and resizing only paint it again.
type livePage struct {
	snapshot *lesson.Snapshot
	// view leaves Preview out: a page that is not rough serves either way.
	view    lesson.View
	order   Order
	serial  uint64
	drawing lesson.Drawing
}

// drawPage returns the lesson's page for a frame in the making.
func (r *Runner) drawPage(d *drawing) (drawing lesson.Drawing, err error) {
	last := r.livePage
	page := livePage{
		snapshot: d.snapshots[d.playback.Index],
		view:     lesson.View{Request: d.order.Request, Time: d.clock},
		order:    d.order,
		serial:   d.serial,
		drawing:  last.drawing,
	}
	if d.pinned != nil && d.pinned.err == nil {
		page.view.Pinned = d.order.Pin.Snapshot(d.pinned.snapshots)
	}
	// An order that repeats the last one asks for a fresh page: a file may have changed.
	otherLook := page.order.Screen != last.order.Screen || !reflect.DeepEqual(page.order.Look, last.order.Look)
	repeated := !otherLook && page.serial != last.serial
	sameSnapshots := page.snapshot == last.snapshot && page.view.Pinned == last.view.Pinned
	outgrown := last.drawing.Rough && !d.preview
	if repeated || outgrown || !sameSnapshots || !reflect.DeepEqual(page.view, last.view) {
		view := page.view
		view.Preview = d.preview
		if page.drawing, err = page.snapshot.Draw(d.ctx, view); err != nil {
			return page.drawing, err
		}
		r.mu.Lock()
		r.pace.drew(view.Request, page.snapshot, page.drawing)
		r.mu.Unlock()
	}
	r.livePage = page
	return page.drawing, nil
}
