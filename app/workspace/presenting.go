package workspace

import (
	"slices"
	"time"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
)

func init() {
	register(Present{}, PresentLecture{}, PresentFrom{}, StopPresenting{}, Advance{}, JumpTo{})
}

// MostLiveFields is how many controls a presentation shows at once.
const MostLiveFields = 2

// presentingFigureZoom is relative to the controls, which the shell enlarges.
const presentingFigureZoom = 0.95

// cue is a click of a step.
type cue struct {
	index int
	click tour.Click
}

// presentation is a tour being shown to a class. It borrows the stage.
type presentation struct {
	steps     []tour.Step
	isLecture bool
	cue
	// aside, if set, is a page that the tour lacks. It is shown before the step at index.
	aside *tour.Step
	// failure is why the step cannot be shown, or nil.
	failure error
	// live lists the parameters that the presenter can change.
	live  []*lesson.Param
	glide *glide
	podiumTools
}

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

func (p *presentation) step() tour.Step {
	if p.aside != nil {
		return *p.aside
	}
	return p.steps[p.index]
}

// next returns where a click leads, if anywhere.
func (p *presentation) next() (to cue, found bool) {
	switch {
	case p.aside != nil:
		return cue{p.index, p.steps[p.index].First()}, true
	case p.click < p.step().Last() && p.failure == nil:
		return cue{p.index, p.click + 1}, true
	case p.index+1 < len(p.steps):
		return cue{p.index + 1, p.steps[p.index+1].First()}, true
	}
	return to, false
}

// previous passes over questions, which have been answered.
func (p *presentation) previous() (to cue, found bool) {
	switch {
	case p.click > 0 && p.failure == nil:
		return cue{p.index, p.click - 1}, true
	case p.index > 0:
		return cue{p.index - 1, p.steps[p.index-1].Last()}, true
	}
	return to, false
}

// section names the part of the tour that the step is in.
func (p *presentation) section() string {
	for _, step := range slices.Backward(p.steps[:p.index+1]) {
		if step.Section != "" {
			return step.Section
		}
	}
	return ""
}

// PresentationView is what a shell shows, full screen, around the stage.
type PresentationView struct {
	// Step counts from 0, of Steps.
	Step    int
	Steps   int
	Section string
	// Asking is true while the class predicts.
	Asking bool
	// Blank hides everything.
	Blank bool
	// Overview is true while the stage shows thumbnails of the steps.
	Overview bool
	// Jump is the step number typed so far. The stage's badge shows it.
	Jump string
	// Spotlight, if set, darkens all of the stage but a circle.
	Spotlight *Spotlight
	Fields    []Field
	// Sounds are names for PlaySound.
	Sounds []string
}

func (w *Workspace) presentationView() *PresentationView {
	p := w.presentation
	if p == nil {
		return nil
	}
	view := &PresentationView{
		Step:      p.index,
		Steps:     len(p.steps),
		Section:   p.section(),
		Asking:    p.click == tour.Asking,
		Blank:     p.blank,
		Overview:  p.overview,
		Jump:      p.jump,
		Spotlight: w.spotlight(),
		Sounds:    w.extrasView().Sounds,
	}
	if !p.overview {
		view.Fields = w.fieldViews(p.live)
	}
	return view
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
	w.presentation = p
	p.index = at.index
	if p.aside != nil {
		p.live = w.liveParams(*p.aside)
		return
	}
	at.click = min(max(at.click, p.step().First()), p.step().Last())
	w.goTo(at)
}

// goTo shows a step as it was saved.
func (w *Workspace) goTo(to cue) {
	w.endGlide()
	p := w.presentation
	p.cue = to
	p.aside = nil
	p.overview = false
	p.jump = ""
	p.failure = w.showStepAt(p.step(), to.click)
	p.live = w.liveParams(p.step())
}

// build moves by one click within the step. What the presenter has changed stays, unless it goes back.
func (w *Workspace) build(to tour.Click) {
	p := w.presentation
	step, from := p.step(), p.click
	p.click = to
	if from == tour.Asking {
		w.orderPicture()
		w.runner.Replay() // The run went on behind the question.
	} else {
		b := step.Builds[min(from, to)]
		target, err := step.RequestAt(w.config.Course, to)
		if to > from {
			target, err = b.Apply(w.request())
		}
		p.failure = err
		if err == nil {
			w.startGlide(target.Settings, b.Duration())
		}
	}
	p.live = w.liveParams(step)
}

// liveParams returns the step's controls, or else those that its builds move, or else the first of its page's.
func (w *Workspace) liveParams(step tour.Step) (params []*lesson.Param) {
	p := w.presentation
	if p.failure != nil || p.click == tour.Asking || step.IsSlide() {
		return nil
	}
	l := w.lesson()
	for _, name := range step.Controls {
		control, _ := l.Param(name) // Step.Request has checked the names.
		params = append(params, control)
	}
	if params == nil {
		params = slices.DeleteFunc(l.PageParams(w.page()), func(p *lesson.Param) bool { return !step.Moves(p) })
	}
	if len(params) == 0 {
		params = slices.DeleteFunc(l.PageParams(w.page()), func(p *lesson.Param) bool { return p.More })
	}
	return params[:min(len(params), MostLiveFields)]
}

// project turns an order for the desk into one for the back row.
func (w *Workspace) project(order *runner.Order) {
	p := w.presentation
	switch {
	case p.overview:
		order.Become(tour.Alone(runner.Slide{Cards: w.overviewCards()}))
	case p.failure != nil:
		order.Become(tour.Failed(p.index+1, p.failure))
	default:
		order.Become(p.step().Shown(p.index+1, p.click, order.Request, order.Pin))
	}
	order.Screen.Theme = render.Projector
	order.Screen.Zoom *= presentingFigureZoom
}

// prepareNextStep computes the next live view ahead, so that showing it is quick.
func (w *Workspace) prepareNextStep() {
	p := w.presentation
	if p == nil {
		return
	}
	first := p.index + 1
	if p.click == tour.Asking || p.aside != nil {
		first = p.index
	}
	at := slices.IndexFunc(p.steps[first:], func(step tour.Step) bool { return !step.IsSlide() })
	if at < 0 {
		return
	}
	next, err := w.projector().Order(p.steps[first+at], 0)
	if err == nil { // A step says why not when it is reached.
		w.runner.Prepare(next.Request)
	}
}

// projector shows steps on what is selected now. It can go to the background.
func (w *Workspace) projector() tour.Projector {
	return tour.Projector{Course: w.config.Course, Cache: w.cache, Selected: w.selection.own().inputs}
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

// Advance goes one click on for 1, or back for −1. A question is a click of its own, and so is each build.
// In the overview it moves the mark, by rows if Rows is set.
type Advance struct {
	By   int
	Rows bool
}

func (i Advance) apply(w *Workspace) {
	p := w.presentation
	if p == nil {
		return
	}
	p.jump = ""
	to, found := p.next()
	if i.By < 0 {
		to, found = p.previous()
	}
	switch {
	case p.blank:
		p.blank = false
	case p.overview && i.Rows:
		p.mark(p.marked + i.By*render.CardColumns)
	case p.overview:
		p.mark(p.marked + i.By)
	case p.glide != nil && i.By > 0:
		w.endGlide()
	case !found:
	case to.index == p.index && p.aside == nil:
		w.endGlide()
		w.build(to.click)
	default:
		w.goTo(to)
	}
}

// JumpTo goes to the beginning of a step of the presentation.
type JumpTo struct{ Step int }

func (i JumpTo) apply(w *Workspace) {
	p := w.presentation
	if p != nil && inRange(i.Step, p.steps) {
		p.blank = false
		w.goTo(cue{i.Step, p.steps[i.Step].First()})
	}
}
