package workspace

import (
	"slices"
	"time"

	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(Present{}, PresentLecture{}, PresentFrom{}, StopPresenting{}) }

// podium is what outlasts a presentation.
type podium struct {
	// lecture is read once, so that its steps keep their IDs.
	lecture []tour.Step
	// left is the last presentation as it was stopped, or nil, and leftOn the page then on the desk.
	left   *presentation
	leftOn pageName
	// started is when the talk began. Stopping and resuming leave it.
	started time.Time
	speaker speaker
}

type pageName struct {
	lesson string
	page   string
}

func pageOf(r lesson.Request) pageName {
	return pageName{lesson: r.Lesson.ID, page: r.Lesson.Page(r.Settings).ID}
}

// present starts a talk. It goes on with the clock of the last one unless it starts at the top.
func (w *Workspace) present(p *presentation, at cue) {
	if !inRange(at.index, p.steps) {
		return
	}
	if w.podium.left == nil || at.index == 0 {
		w.podium.started = time.Now()
	}
	w.endGlide()
	w.podium.speaker.nextOf = stepClick{} // That step may have been edited since.
	w.presentation = p
	p.index = at.index
	if p.aside != nil {
		p.live = w.liveParams(*p.aside)
		return
	}
	at.click = min(max(at.click, p.step().First()), p.step().Last())
	w.goTo(at)
}

func (w *Workspace) lecture() *presentation {
	if w.podium.lecture == nil {
		lecture, err := tour.Builtin()
		w.report(err)
		w.podium.lecture = lecture.Steps
	}
	return &presentation{steps: w.podium.lecture, isLecture: true}
}

// shows reports whether a step is of a page, at its start or its end.
func (w *Workspace) shows(step tour.Step, page pageName) bool {
	isOn := func(at tour.Click) bool {
		r, _ := step.RequestAt(w.config.Course, at) // A step that has lost its photo is still of its page.
		return r.Lesson != nil && pageOf(r) == page
	}
	return step.Lesson == page.lesson && (isOn(0) || isOn(step.Last()))
}

// presentPage starts on the first step from a place on, and round, that is of the page on the desk.
// If there is none, the page itself comes first.
func (w *Workspace) presentPage(p *presentation, from int) {
	page := pageOf(w.request())
	opening := slices.IndexFunc(p.steps, func(step tour.Step) bool { return !step.IsSlide() })
	for offset := range p.steps {
		at := (from + offset) % len(p.steps)
		if w.shows(p.steps[at], page) {
			if at == opening {
				at = 0 // The slides before it are the talk's beginning.
			}
			w.present(p, cue{at, tour.Asking})
			return
		}
	}
	aside := tour.NewStep(w.request(), w.pin(), "")
	if w.withholds() {
		aside.Homework = w.question().Homework
	}
	p.aside = &aside
	ofLesson := slices.IndexFunc(p.steps, func(step tour.Step) bool { return step.Lesson == page.lesson })
	if ofLesson >= 0 {
		from = ofLesson
	}
	w.present(p, cue{index: from})
}

// Present shows the user's tour, or else the lecture. It resumes where the last presentation
// stopped, unless another page or step has been chosen since: then it starts from there.
type Present struct{}

func (Present) apply(w *Workspace) {
	if w.presentation != nil {
		return
	}
	t, left := &w.tour, w.podium.left
	page := pageOf(w.request())
	stayed := left != nil && w.podium.leftOn == page
	p := &presentation{steps: t.steps()}
	if len(p.steps) == 0 || stayed && left.isLecture && !t.editing {
		p = w.lecture()
	}
	var resume cue
	if left != nil && left.isLecture == p.isLecture && inRange(left.index, p.steps) {
		resume = left.cue
		stayed = stayed && left.aside == nil && p.steps[left.index].ID == left.step().ID
	} else {
		stayed = false
	}
	isEdited := t.editing && !p.isLecture && inRange(t.chosen, p.steps)
	if isEdited && (!stayed || t.chosen != resume.index) {
		resume = cue{t.chosen, tour.Asking}
		stayed = w.slideOnDesk() || w.shows(p.steps[t.chosen], page)
	}
	if stayed {
		w.present(p, resume)
	} else {
		w.presentPage(p, resume.index)
	}
}

// PresentLecture shows the built-in lecture from its start.
type PresentLecture struct{}

func (PresentLecture) apply(w *Workspace) { w.present(w.lecture(), cue{0, tour.Asking}) }

// PresentFrom shows the user's tour from a step.
type PresentFrom struct{ Step tour.StepID }

func (i PresentFrom) apply(w *Workspace) {
	w.present(&presentation{steps: w.tour.steps()}, cue{w.tour.index(i.Step), tour.Asking})
}

// StopPresenting goes back to the desk, on the same view.
type StopPresenting struct{}

func (StopPresenting) apply(w *Workspace) {
	p := w.presentation
	if p == nil {
		return
	}
	w.endGlide()
	w.presentation = nil
	w.podium.left = p
	w.podium.leftOn = pageOf(w.request())
	if w.tour.editing && !p.isLecture && p.aside == nil && w.tour.index(p.step().ID) == p.index {
		w.markStep(p.index, max(p.click, 0))
	}
}
