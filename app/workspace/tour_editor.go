package workspace

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"

	"peel/app/tour"
)

func init() {
	register(EditTour{}, CloseTourEditor{}, ChooseStep{}, OpenStepMenu{})
	register(AddStep{}, UpdateStep{}, DuplicateStep{}, MoveStep{}, DeleteStep{})
}

// TourEditorView is the panel of the open tour's steps.
type TourEditorView struct {
	// Revision changes whenever anything else does.
	Revision int
	Name     string
	Unsaved  bool
	Steps    []StepView
	// Chosen is a place in Steps, or −1 if there are none.
	Chosen int
	// Builds lists that step's start and its builds, and is empty for a slide. Texts and
	// Choices belong to the one that is chosen there, whose place is the Build of intents.
	Builds  List
	Texts   []StepText
	Choices []StepChoice
}

// StepView is one step of a tour. Intents name it by its ID, so a late one cannot reach another step or tour.
type StepView struct {
	ID tour.StepID
	// Title is the step's title or caption, or else its lesson's title.
	Title string
	// Section names the part that begins here, or is "".
	Section string
	// Image and Problem are empty until the step has been tried. Missing means that a file is.
	Image   *image.RGBA
	Problem string
	Missing bool
}

// editorState is all that decides the editor's view.
type editorState struct {
	tourMoment
	file     tour.File
	unsaved  bool
	previews int
}

func (w *Workspace) editorState() editorState {
	t := &w.tour
	return editorState{tourMoment: t.moment(), file: t.File(), unsaved: t.Unsaved(), previews: t.previews.count}
}

func (w *Workspace) tourEditorView() *TourEditorView {
	t := &w.tour
	if !t.editing {
		return nil
	}
	state := w.editorState()
	if state == t.viewed {
		return t.view
	}
	view := &TourEditorView{
		Revision: cmp.Or(t.view, new(TourEditorView)).Revision + 1,
		Name:     filepath.Base(cmp.Or(t.File().Path, "Untitled tour")),
		Unsaved:  t.Unsaved(),
		Chosen:   min(t.chosen, len(t.steps())-1),
	}
	for _, step := range t.steps() {
		view.Steps = append(view.Steps, w.stepView(step))
	}
	if view.Chosen >= 0 {
		d := draftOf(t.steps()[view.Chosen], t.click())
		view.Builds = w.buildList(d)
		view.Texts = d.textViews()
		for _, choice := range w.choices(d) {
			view.Choices = append(view.Choices, choice.StepChoice)
		}
	}
	t.view, t.viewed = view, state
	return view
}

func (w *Workspace) stepView(step tour.Step) StepView {
	made := w.tour.previews.made[step.ID]
	return StepView{
		ID:      step.ID,
		Title:   w.stepTitle(step),
		Section: step.Section,
		Image:   made.image,
		Problem: made.problem,
		Missing: made.missing,
	}
}

// EditTour opens the editor beside the view, or closes it.
type EditTour struct{}

func (EditTour) apply(w *Workspace) { w.tour.editing = !w.tour.editing }

// CloseTourEditor closes the editor. The tour stays open.
type CloseTourEditor struct{}

func (CloseTourEditor) apply(w *Workspace) { w.tour.editing = false }

// chooseStep selects the step nearest to a place, and shows it if it can be. If not, the editor says why.
func (w *Workspace) chooseStep(index int) {
	t := &w.tour
	t.chosen = max(min(index, len(t.steps())-1), 0)
	if len(t.steps()) == 0 {
		return
	}
	w.markStep(t.chosen, 0)
	step := t.steps()[t.chosen]
	failed := w.showStep(step) != nil
	if failed != (t.previews.made[step.ID].problem != "") { // A file may have come or gone.
		delete(t.previews.made, step.ID)
		t.previews.count++
	}
}

// ChooseStep selects a step in the editor, and takes on its view.
type ChooseStep struct{ Step tour.StepID }

func (i ChooseStep) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at >= 0 {
		w.chooseStep(at)
	}
}

// OpenStepMenu offers what can be done with a step.
type OpenStepMenu struct{ Step tour.StepID }

func (i OpenStepMenu) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 {
		return
	}
	up := menuItem("Move Up", MoveStep{Step: i.Step, To: at - 1})
	up.Disabled = at == 0
	down := menuItem("Move Down", MoveStep{Step: i.Step, To: at + 1})
	down.Disabled = at == len(w.tour.steps())-1
	update := menuItem("Update from the View", UpdateStep(i))
	update.Disabled = w.tour.steps()[at].IsSlide()
	w.effects.Menu = []MenuItem{
		menuItem("Present from Here", PresentFrom(i)),
		{},
		update,
		menuItem("Duplicate", DuplicateStep(i)),
		hideAnswerItem(w.tour.steps()[at]),
		up,
		down,
		{},
		menuItem("Delete", DeleteStep(i)),
	}
}

// stepOfView records the view, whose pin is the step's from then on.
func (w *Workspace) stepOfView(caption string) tour.Step {
	w.tour.stepPins[w.lesson().ID] = w.pin()
	return tour.NewStep(w.request(), w.pin(), caption)
}

func (w *Workspace) insertStep(at int, step tour.Step) {
	w.changeTour(func(steps []tour.Step) []tour.Step { return slices.Insert(steps, at, step) })
	w.tour.chosen = at
}

// AddStep adds the view after the chosen step, or at the end if the editor is closed, and offers its caption to type.
type AddStep struct{}

func (AddStep) apply(w *Workspace) {
	w.addStep(w.stepOfView(w.page().Question))
	w.effects.TypeInto = CaptionText
}

func (w *Workspace) addStep(step tour.Step) {
	t := &w.tour
	at := len(t.steps())
	if t.editing {
		at = min(t.chosen+1, at)
	}
	w.insertStep(at, step)
	t.editing = true
}

// UpdateStep gives a step the view and the pin on show. Its words stay.
// If one of its builds is being edited, that takes the values instead.
type UpdateStep struct{ Step tour.StepID }

func (i UpdateStep) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 || w.tour.steps()[at].IsSlide() {
		return
	}
	if at == w.tour.chosen && w.tour.click() > 0 {
		w.updateBuild(w.tour.draft(i.Step, w.tour.click()))
		return
	}
	w.tour.stepPins[w.lesson().ID] = w.pin()
	w.changeTour(func(steps []tour.Step) []tour.Step {
		r := w.request()
		staysFree := steps[at].Photos == nil && slices.Equal(r.Used(), r.Lesson.Used(nil))
		steps[at] = steps[at].WithView(r, w.pin())
		if staysFree { // A dropped photo still carries through it.
			steps[at].Photos = nil
		}
		return steps
	})
	w.tour.chosen = at
}

// DuplicateStep puts a copy of a step after it, and selects the copy.
type DuplicateStep struct{ Step tour.StepID }

func (i DuplicateStep) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at >= 0 {
		w.insertStep(at+1, w.tour.steps()[at].Copy())
	}
}

// MoveStep moves a step to another place, counted from 0, and selects it.
type MoveStep struct {
	Step tour.StepID
	To   int
}

func (i MoveStep) apply(w *Workspace) {
	at := w.tour.index(i.Step)
	if at < 0 || at == i.To || !inRange(i.To, w.tour.steps()) {
		return
	}
	wasChosen := at == w.tour.chosen
	w.changeTour(func(steps []tour.Step) []tour.Step {
		moved := steps[at]
		return slices.Insert(slices.Delete(steps, at, at+1), i.To, moved)
	})
	w.tour.chosen = i.To
	if !wasChosen {
		w.chooseStep(i.To)
	}
}

// DeleteStep takes a step out of the tour.
type DeleteStep struct{ Step tour.StepID }

func (i DeleteStep) apply(w *Workspace) {
	t := &w.tour
	at := t.index(i.Step)
	if at < 0 {
		return
	}
	w.changeTour(func(steps []tour.Step) []tour.Step { return slices.Delete(steps, at, at+1) })
	switch {
	case at < t.chosen:
		t.chosen--
	case at == t.chosen:
		w.chooseStep(at)
	}
}
