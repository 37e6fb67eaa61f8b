package workspace

import (
	"slices"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/tour"
)

func init() {
	register(Present{}, PresentLecture{}, PresentFrom{}, StopPresenting{}, Advance{}, JumpTo{}, ToggleBlank{})
}

// MostLiveFields is how many controls a presentation shows at once.
const MostLiveFields = 2

// presentingFigureZoom is relative to the controls, which the shell enlarges.
const presentingFigureZoom = 0.95

// presentation is a tour being shown to a class. It borrows the stage.
type presentation struct {
	steps []tour.Step
	index int
	// asking is true while the class predicts, before the step is revealed.
	asking bool
	// failure is why the step cannot be shown, or nil.
	failure error
	// live lists the parameters that the presenter can change.
	live  []*lesson.Param
	blank bool
}

// PresentationView is what a shell shows, full screen, around the stage.
type PresentationView struct {
	// Step counts from 0, of Steps.
	Step  int
	Steps int
	// Asking is true while the class predicts.
	Asking bool
	// Blank hides everything.
	Blank  bool
	Fields []Field
}

func (w *Workspace) presentationView() *PresentationView {
	p := w.presentation
	if p == nil {
		return nil
	}
	return &PresentationView{
		Step:   p.index,
		Steps:  len(p.steps),
		Asking: p.asking,
		Blank:  p.blank,
		Fields: w.fieldViews(p.live),
	}
}

func (w *Workspace) present(steps []tour.Step, first int) {
	if inRange(first, steps) {
		w.presentation = &presentation{steps: steps}
		w.goToStep(first, true)
	}
}

// goToStep shows a step, or first its question if it has one and ask is set.
func (w *Workspace) goToStep(index int, ask bool) {
	p := w.presentation
	step := p.steps[index]
	p.index = index
	p.asking = ask && step.Predict != ""
	p.failure = w.showStep(step)
	p.live = nil
	if p.failure == nil && !p.asking && !step.IsSlide() {
		p.live = w.liveParams(step)
	}
}

// liveParams returns the step's controls, or else the first of its page's.
func (w *Workspace) liveParams(step tour.Step) (params []*lesson.Param) {
	l := w.lesson()
	for _, name := range step.Controls {
		p, _ := l.Param(name) // Step.Request has checked the names.
		params = append(params, p)
	}
	if params == nil {
		params = slices.DeleteFunc(l.PageParams(w.page()), func(p *lesson.Param) bool { return p.More })
	}
	return params[:min(len(params), MostLiveFields)]
}

// project turns an order for the desk into one for the back row.
func (p *presentation) project(order *runner.Order) {
	step := p.steps[p.index]
	at := tour.Click(0)
	if p.asking {
		at = tour.Asking
	}
	shown, err := runner.Order{}, p.failure
	if err == nil {
		shown, err = step.Order(at, order.Request, order.Pin)
	}
	if err != nil {
		shown = tour.Failed(p.index+1, err)
	}
	order.Request, order.Pin, order.Dress = shown.Request, shown.Pin, shown.Dress
	order.Dress.Slide.Number = p.index + 1
	order.Screen.Theme = render.Projector
	order.Screen.Zoom *= presentingFigureZoom
}

// prepareNextStep computes the next step ahead, so that showing it is quick.
func (w *Workspace) prepareNextStep() {
	p := w.presentation
	if p == nil || p.index+1 == len(p.steps) {
		return
	}
	next, err := p.steps[p.index+1].Request(w.config.Course)
	if err != nil {
		return // The step says so when it is reached.
	}
	if len(next.Inputs) == 0 {
		next.Inputs = w.selection.inputs(next.Lesson)
	}
	w.runner.Prepare(next)
}

// Present shows the user's tour, or else the lecture from the current lesson.
type Present struct{}

func (Present) apply(w *Workspace) {
	if len(w.tour.steps()) > 0 {
		w.present(w.tour.steps(), 0)
	} else {
		PresentLecture{From: w.lesson().ID}.apply(w)
	}
}

// PresentLecture shows the built-in lecture, from a lesson's first step or else from its start.
type PresentLecture struct{ From string }

func (i PresentLecture) apply(w *Workspace) {
	lecture, err := tour.Builtin()
	if !w.report(err) {
		return
	}
	first := slices.IndexFunc(lecture.Steps, func(step tour.Step) bool {
		return i.From != "" && step.Lesson == i.From
	})
	w.present(lecture.Steps, max(first, 0))
}

// PresentFrom shows the user's tour from a step.
type PresentFrom struct{ Step tour.StepID }

func (i PresentFrom) apply(w *Workspace) { w.present(w.tour.steps(), w.tour.index(i.Step)) }

// StopPresenting goes back to the desk, on the same view.
type StopPresenting struct{}

func (StopPresenting) apply(w *Workspace) { w.presentation = nil }

// Advance goes one step on for 1, or back for −1. A question is a step of its own.
type Advance struct{ By int }

func (i Advance) apply(w *Workspace) {
	p := w.presentation
	switch {
	case p == nil:
	case p.blank:
		p.blank = false
	case p.asking && i.By > 0:
		w.goToStep(p.index, false)
		w.orderPicture()
		w.runner.Replay() // The run went on behind the question.
	case inRange(p.index+i.By, p.steps):
		w.goToStep(p.index+i.By, i.By > 0)
	}
}

// JumpTo goes to a step of the presentation.
type JumpTo struct{ Step int }

func (i JumpTo) apply(w *Workspace) {
	if w.presentation != nil && inRange(i.Step, w.presentation.steps) {
		w.goToStep(i.Step, true)
	}
}

// ToggleBlank blanks the screen, or shows it again.
type ToggleBlank struct{}

func (ToggleBlank) apply(w *Workspace) {
	if w.presentation != nil {
		w.presentation.blank = !w.presentation.blank
	}
}
