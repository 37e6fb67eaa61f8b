package runner

import (
	"slices"
	"time"

	"peel/app/lesson"
)

// A preview comes first if it may save this much. A control should redraw within
// a frame, painting included. A page that opens has nothing to keep up with.
const (
	slowChange  = 25 * time.Millisecond
	slowOpening = 150 * time.Millisecond
)

// pace remembers how slow full results were, to tell which orders are worth a preview.
type pace struct {
	// took is what a preview could have saved of each step, the last time.
	took map[step]time.Duration
	// models are the latest that were computed, and pages the latest drawn from snapshot.
	models   []lesson.Request
	pages    []lesson.Request
	snapshot *lesson.Snapshot
}

// step is a lesson's model, or one of its pages.
type step struct {
	lesson *lesson.Lesson
	// page is "" for the model.
	page string
	// again is true if it has been done with the same values, so that its stages may be cached.
	again bool
}

func (p *pace) modelStep(r lesson.Request) step {
	return step{lesson: r.Lesson, again: slices.ContainsFunc(p.models, r.SameModel)}
}

func (p *pace) pageStep(r lesson.Request) step {
	return step{lesson: r.Lesson, page: r.Lesson.Page(r.Settings).ID, again: slices.ContainsFunc(p.pages, r.Same)}
}

// computed notes a model's full result.
func (p *pace) computed(r lesson.Request, s *lesson.Snapshot) {
	if s.Avoidable > 0 {
		p.took[p.modelStep(r)] = s.Avoidable
		p.models = withLatest(p.models, r)
	}
}

// drew notes a full page.
func (p *pace) drew(r lesson.Request, s *lesson.Snapshot, page lesson.Drawing) {
	if s != p.snapshot {
		p.forgetPages()
		p.snapshot = s
	}
	if page.Avoidable > 0 {
		p.took[p.pageStep(r)] = page.Avoidable
		p.pages = withLatest(p.pages, r)
	}
}

func (p *pace) forgetPages() {
	p.snapshot = nil
	p.pages = nil
}

func withLatest(requests []lesson.Request, r lesson.Request) []lesson.Request {
	const remembered = 32
	return append(requests[max(len(requests)-remembered, 0):], r)
}

// slow reports whether going from one request to the next is known to be slow.
// If computes is false, the next one's model has already been started.
func (p *pace) slow(from, to lesson.Request, computes bool) bool {
	if computes && to.Lesson.Learns {
		return false // Its first snapshot comes early anyway.
	}
	page := p.pageStep(to)
	expected := p.expect(page, !page.again && to.Lesson.Page(to.Settings).Slow)
	if computes {
		expected += p.expect(p.modelStep(to), to.Lesson.Slow)
	}
	if sameSubject(from, to) {
		return expected >= slowChange
	}
	return expected >= slowOpening
}

// expect goes by the lesson's own word until a step has been timed.
func (p *pace) expect(s step, declaredSlow bool) time.Duration {
	took, timed := p.took[s]
	if !timed && declaredSlow {
		return slowOpening
	}
	return took
}
