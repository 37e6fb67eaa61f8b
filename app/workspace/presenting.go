package workspace

import (
	"slices"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
)

func init() { register(Advance{}, JumpTo{}) }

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

// liveParams returns those of the page's parameters that the step names, or else that its builds move, or else
// the first.
func (w *Workspace) liveParams(step tour.Step) (params []*lesson.Param) {
	p := w.presentation
	if p.failure != nil || p.click == tour.Asking || step.IsSlide() {
		return nil
	}
	onPage := w.lesson().PageParams(w.page())
	switch {
	case len(step.Controls) > 0:
		turnsPages := slices.Contains(step.Controls, lesson.PageParam)
		for _, name := range step.Controls {
			control, _ := w.lesson().Param(name) // Step.Request has checked the names.
			if turnsPages || slices.Contains(onPage, control) {
				params = append(params, control)
			}
		}
	case slices.ContainsFunc(onPage, step.Moves):
		params = slices.DeleteFunc(onPage, func(p *lesson.Param) bool { return !step.Moves(p) })
	default:
		params = slices.DeleteFunc(onPage, func(p *lesson.Param) bool { return p.More })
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
