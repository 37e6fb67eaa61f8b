package runner

import (
	"slices"
	"time"

	"peel/app/lesson"
)

// A preview comes first if the full result takes this long. A control should redraw
// within a frame, painting included. A page that opens has nothing to keep up with.
const (
	slowChange  = 25 * time.Millisecond
	slowOpening = 150 * time.Millisecond
)

// pace remembers how slow full results were, to tell which orders are worth a preview.
type pace struct {
	took map[step]cost
	// models are the latest that were computed, and pages the latest drawn from snapshot.
	models   []lesson.Request
	pages    []lesson.Request
	snapshot *lesson.Snapshot
}

// cost is how long a step took the last time, in full and as a preview. Zero is not known.
type cost struct {
	full  time.Duration
	rough time.Duration
}

// step is a lesson's model, or one of its pages.
type step struct {
	lesson *lesson.Lesson
	// page is "" for the model.
	page string
	// control is what has changed since the page was drawn from the same snapshot. It is nil the first time.
	control *lesson.Param
	// again is true if it has been done with the same values, so that its stages may be cached.
	again bool
}

func (p *pace) modelStep(r lesson.Request) step {
	return step{lesson: r.Lesson, again: slices.ContainsFunc(p.models, r.SameModel)}
}

// pageStep is the drawing of a request's page, after earlier ones from the same snapshot.
func pageStep(r lesson.Request, earlier []lesson.Request) step {
	s := step{lesson: r.Lesson, page: r.Lesson.Page(r.Settings).ID, again: slices.ContainsFunc(earlier, r.Same)}
	for _, before := range slices.Backward(earlier) {
		if sameSubject(before, r) {
			s.control = r.Changed(before)
			break
		}
	}
	return s
}

func (p *pace) note(s step, effort lesson.Effort) {
	c := p.took[s]
	switch {
	case effort.SinceAsking == 0:
		return
	case effort.Rough:
		c.rough = effort.SinceAsking
	default:
		c.full = effort.SinceAsking
	}
	p.took[s] = c
}

func (p *pace) computed(r lesson.Request, s *lesson.Snapshot) {
	p.note(p.modelStep(r), s.Effort)
	if !s.Rough {
		p.models = withLatest(p.models, r)
	}
}

func (p *pace) drew(r lesson.Request, s *lesson.Snapshot, page lesson.Drawing) {
	if s != p.snapshot {
		p.forgetPages()
		p.snapshot = s
	}
	p.note(pageStep(r, p.pages), page.Effort)
	if !page.Rough {
		p.pages = withLatest(p.pages, r)
	}
}

func (p *pace) forgetPages() {
	p.snapshot = nil
	p.pages = nil
}

func withLatest(requests []lesson.Request, r lesson.Request) []lesson.Request {
	const remembered = 32
	requests = slices.DeleteFunc(requests, r.Same)
	return append(requests[max(len(requests)-remembered, 0):], r)
}

// slow reports whether going from one request to the next is known to be slow, and its preview quicker.
// If computes is false, the next one's model has already been started.
func (p *pace) slow(from, to lesson.Request, computes bool) bool {
	if computes && to.Lesson.Learns {
		return false // Its first snapshot comes early anyway.
	}
	earlier := p.pages
	if computes {
		earlier = nil
	}
	page := pageStep(to, earlier)
	first := page.control == nil && !page.again
	expected := p.expect(page, first && to.Lesson.Page(to.Settings).Slow)
	if computes {
		model := p.expect(p.modelStep(to), to.Lesson.Slow)
		expected.full += model.full
		expected.rough += model.rough
	}
	least := slowOpening
	if sameSubject(from, to) {
		least = slowChange
	}
	return expected.full >= least && 3*expected.rough <= 2*expected.full
}

// expect goes by the lesson's own word until a step has been timed in full.
func (p *pace) expect(s step, declaredSlow bool) cost {
	c := p.took[s]
	if c.full == 0 && declaredSlow {
		return cost{full: slowOpening}
	}
	return c
}
