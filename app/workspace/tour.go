package workspace

import (
	"cmp"
	"errors"
	"fmt"

	"peel/app/tour"
)

func init() { register(NewTour{}, CopyLecture{}, AddStep{}, SaveTour{}, Quit{}) }

// openTour is the tour that the user is making.
type openTour struct {
	*tour.Editor
	// editing is true while the editor is on show, with the step chosen in it.
	editing bool
	chosen  int
}

func (t *openTour) steps() []tour.Step { return t.Tour.Steps }

// recoverTour starts on the draft that a crash left, if there is one.
func (w *Workspace) recoverTour() {
	editor, err := tour.NewEditor(w.config.Course, w.config.Drafts)
	w.tour.Editor = editor
	if w.report(err) && editor.Unsaved {
		w.tell("Unsaved tour recovered", "Peel closed before your tour was saved. Find it under Tour > Edit Tour.")
	}
}

// replaceTour gives up any unsaved changes, and reports whether all is well.
func (w *Workspace) replaceTour(t tour.Tour, path string) bool {
	w.tour.chosen = 0
	return w.report(w.tour.Replace(t, path))
}

// changeTour is the one way to edit the steps. edit gets a copy.
func (w *Workspace) changeTour(edit func([]tour.Step) []tour.Step) {
	if err := w.tour.Change(edit); err != nil {
		w.report(fmt.Errorf("the tour has changed, but its safety copy could not be kept, so save it soon: %w", err))
	}
}

// The answers to whether to save.
const (
	discardChoice = "Discard"
	saveChoice    = "Save"
)

// afterSaving acts at once, unless the tour has changes: then it asks first.
func (w *Workspace) afterSaving(act func()) {
	if !w.tour.Unsaved {
		act()
		return
	}
	question := Question{
		Kind:    Decision,
		Title:   "Save the tour?",
		Text:    "Your tour has changes that are not saved.",
		Choices: []string{discardChoice, saveChoice},
	}
	w.ask(question, func(choice string) {
		switch choice {
		case saveChoice:
			w.saveTour(w.tour.Path, act)
		case discardChoice:
			if w.replaceTour(tour.Tour{}, "") {
				act()
			}
		}
	})
}

// saveTour saves to path, asking for one if it is "", and calls saved only if that worked.
func (w *Workspace) saveTour(path string, saved func()) {
	t := &w.tour
	if path == "" {
		name := cmp.Or(t.Path, "tour"+tour.Extension)
		w.askPath(OnStage, "Save the tour", name, func(path string) { w.saveTour(path, saved) })
		return
	}
	// With nothing in the tour, saving keeps the view: a tour of one step.
	if len(t.steps()) == 0 && t.Path == "" {
		t.Tour.Steps = []tour.Step{tour.NewStep(w.request(), "")}
	}
	if w.report(t.Save(path, w.guard())) {
		saved()
	}
}

// openTour shows a tour's first usable step, and lists what is wrong with any.
func (w *Workspace) openTour(path string) {
	opened, err := tour.Open(path, w.config.Course)
	if !w.report(err) || !w.replaceTour(opened, path) {
		return
	}
	w.presentation = nil
	for _, step := range opened.Steps {
		if w.showStep(step) == nil {
			break
		}
	}
	if len(opened.Steps) > 1 {
		w.tour.editing = true
	}
	w.report(errors.Join(opened.Problems(w.config.Course)...))
}

func (w *Workspace) showStep(step tour.Step) error {
	request, err := step.Request(w.config.Course)
	if err == nil {
		w.adopt(request)
	}
	return err
}

// NewTour starts an empty tour.
type NewTour struct{}

func (NewTour) apply(w *Workspace) {
	w.afterSaving(func() { w.replaceTour(tour.Tour{}, "") })
}

// CopyLecture starts a tour from the built-in lecture.
type CopyLecture struct{}

func (CopyLecture) apply(w *Workspace) {
	w.afterSaving(func() {
		lecture, err := tour.Builtin()
		if w.report(err) && w.replaceTour(lecture, "") {
			w.tour.editing = true
		}
	})
}

// AddStep asks for a caption, and adds the view to the tour.
type AddStep struct{}

func (AddStep) apply(w *Workspace) {
	request := w.request()
	question := Question{
		Kind:    TextEntry,
		Title:   "Add this view to the tour",
		Text:    "Caption",
		Initial: w.page().Question,
	}
	w.ask(question, func(caption string) {
		step := tour.NewStep(request, caption)
		w.changeTour(func(steps []tour.Step) []tour.Step { return append(steps, step) })
	})
}

// SaveTour saves the tour to its file, or asks for one if it has none or if As is set.
type SaveTour struct{ As bool }

func (i SaveTour) apply(w *Workspace) {
	path := w.tour.Path
	if i.As {
		path = ""
	}
	w.saveTour(path, func() {})
}

// Quit tells the shell to close, once nothing would be lost.
type Quit struct{}

func (Quit) apply(w *Workspace) {
	w.afterSaving(func() { w.effects.Quit = true })
}
