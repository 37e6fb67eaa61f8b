package workspace

import (
	"cmp"
	"path/filepath"
	"slices"

	"peel/app/tour"
)

func init() {
	register(EditTour{}, CloseTourEditor{}, ChooseStep{}, ShowStep{}, CaptionStep{}, MoveStep{}, DeleteStep{})
}

// TourEditorView is the open tour's steps. Intents name them by their places, from 0.
type TourEditorView struct {
	Name  string
	Steps []StepView
	// Chosen is −1 if there are no steps.
	Chosen int
}

// StepView is one step of a tour.
type StepView struct {
	Lesson  string
	Caption string
}

func (w *Workspace) tourEditorView() *TourEditorView {
	t := &w.tour
	if !t.editing {
		return nil
	}
	view := &TourEditorView{
		Name:   filepath.Base(cmp.Or(t.Path, "Untitled tour")),
		Chosen: min(t.chosen, len(t.steps())-1),
	}
	for _, step := range t.steps() {
		view.Steps = append(view.Steps, StepView{Lesson: step.Lesson(), Caption: step.Caption()})
	}
	return view
}

// EditTour opens the editor, at the first step.
type EditTour struct{}

func (EditTour) apply(w *Workspace) {
	w.tour.editing = true
	w.tour.chosen = 0
}

// CloseTourEditor closes the editor. The tour stays open.
type CloseTourEditor struct{}

func (CloseTourEditor) apply(w *Workspace) { w.tour.editing = false }

// ChooseStep selects a step in the editor.
type ChooseStep struct{ Step int }

func (i ChooseStep) apply(w *Workspace) {
	if inRange(i.Step, w.tour.steps()) {
		w.tour.chosen = i.Step
	}
}

// ShowStep takes on a step's view.
type ShowStep struct{ Step int }

func (i ShowStep) apply(w *Workspace) {
	steps := w.tour.steps()
	if inRange(i.Step, steps) {
		w.report(w.showStep(steps[i.Step]))
	}
}

// CaptionStep gives a step another caption.
type CaptionStep struct {
	Step    int
	Caption string
}

func (i CaptionStep) apply(w *Workspace) {
	if !inRange(i.Step, w.tour.steps()) {
		return
	}
	w.changeTour(func(steps []tour.Step) []tour.Step {
		steps[i.Step] = steps[i.Step].WithCaption(i.Caption)
		return steps
	})
}

// MoveStep moves a step to another place, and selects it.
type MoveStep struct {
	Step int
	To   int
}

func (i MoveStep) apply(w *Workspace) {
	if !inRange(i.Step, w.tour.steps()) || !inRange(i.To, w.tour.steps()) {
		return
	}
	w.changeTour(func(steps []tour.Step) []tour.Step {
		moved := steps[i.Step]
		steps = slices.Delete(steps, i.Step, i.Step+1)
		return slices.Insert(steps, i.To, moved)
	})
	w.tour.chosen = i.To
}

// DeleteStep takes a step out of the tour.
type DeleteStep struct{ Step int }

func (i DeleteStep) apply(w *Workspace) {
	if inRange(i.Step, w.tour.steps()) {
		w.changeTour(func(steps []tour.Step) []tour.Step { return slices.Delete(steps, i.Step, i.Step+1) })
	}
}
