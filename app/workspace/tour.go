package workspace

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"peel/app/lesson"
	"peel/app/tour"
)

func init() { register(NewTour{}, CopyLecture{}) }

// openTour is the tour that the user is making.
type openTour struct {
	*tour.Editor
	// editing is true while the editor is on show, with the step chosen in it.
	editing bool
	chosen  int
	// build is the one being edited, if it is of the chosen step.
	build  stepClick
	typing typing
	// covered is the view that a chosen slide stands in for, since followed.
	covered  lesson.Request
	followed tourMoment
	// stepPins holds, by lesson, the pin that belongs to a step and not to the user alone.
	stepPins map[string]*lesson.Pinned
	// leftOutside holds the files that the user chose not to gather.
	leftOutside map[string]bool
	previews    previews
	// view is good while viewed stays the same.
	view   *TourEditorView
	viewed editorState
}

func (w *Workspace) newOpenTour() openTour {
	failed := func(err error) {
		w.later(func() {
			w.report(fmt.Errorf("the tour's safety copy could not be kept, so save the tour soon: %w", err))
		})
	}
	return openTour{
		Editor:      tour.NewEditor(w.config.Course, w.config.Store, failed),
		stepPins:    map[string]*lesson.Pinned{},
		leftOutside: map[string]bool{},
		previews:    previews{made: map[tour.StepID]preview{}},
	}
}

func (t *openTour) steps() []tour.Step { return t.Tour().Steps }

// index returns a step's place, or −1 if the tour does not have it.
func (t *openTour) index(id tour.StepID) int {
	return slices.IndexFunc(t.steps(), func(step tour.Step) bool { return step.ID == id })
}

// tourMoment is what undo restores of the tour.
type tourMoment struct {
	revision tour.Revision
	chosen   int
	build    stepClick
}

func (t *openTour) moment() tourMoment {
	return tourMoment{revision: t.Revision(), chosen: t.chosen, build: t.build}
}

func (t *openTour) goBackTo(m tourMoment) {
	if t.Holds(m.revision) {
		t.Restore(m.revision)
		t.Flush()
		t.chosen = m.chosen
		t.build = m.build
	}
}

// replaceTour gives up any unsaved changes, and every question about them.
func (w *Workspace) replaceTour(t tour.Tour, file tour.File) {
	w.questions.dismissAboutTour()
	w.endGlide()
	w.presentation = nil
	w.podium.left = nil
	w.stopMarking()
	w.worksheet.open = false
	w.tour.chosen = 0
	clear(w.tour.leftOutside)
	clear(w.tour.previews.made)
	w.tour.Replace(t, file)
	w.resumeWork()
}

// changeTour is the one way to edit the steps, apart from typing. edit gets a copy of the list.
// The change is in the draft when this returns.
func (w *Workspace) changeTour(edit func([]tour.Step) []tour.Step) {
	changed := w.tour.Tour()
	changed.Steps = edit(slices.Clone(changed.Steps))
	if len(changed.Steps) > tour.MostSteps {
		w.report(tour.ErrTooManySteps)
		return
	}
	w.tour.Change(changed)
	w.tour.Flush()
}

// openTours opens one tour, or asks what to do with several.
func (w *Workspace) openTours(paths []string) {
	if len(paths) == 1 {
		w.askWhoseWork(paths[0], func() {
			w.afterSaving(func() { w.openTour(paths[0]) })
		})
		return
	}
	const joinChoice = "Join Them"
	question := Question{
		Kind:    Decision,
		Title:   fmt.Sprintf("Join the %d tours?", len(paths)),
		Text:    "One tour is open at a time. Joining makes a new tour, and leaves their files alone.",
		Choices: []string{"Open Only " + filepath.Base(paths[0]), joinChoice},
	}
	w.ask(question, func(choice string) {
		if choice == joinChoice {
			w.afterSaving(func() { w.joinTours(paths) })
		} else {
			w.openTours(paths[:1])
		}
	})
}

func (w *Workspace) openTour(path string) {
	opened, file, err := tour.Open(path, w.config.Course)
	if w.report(err) {
		w.replaceTour(opened, file)
		w.session.noteRecent(file.Path)
		w.showTour(nil)
	}
}

func (w *Workspace) joinTours(paths []string) {
	tours := make([]tour.Tour, len(paths))
	failures := make([]error, len(paths))
	for i, path := range paths {
		tours[i], _, failures[i] = tour.Open(path, w.config.Course)
	}
	joined, err := tour.Join(tours...)
	if w.report(err) {
		w.replaceTour(tour.Tour{}, tour.File{})
		w.tour.Change(joined)
		w.showTour(errors.Join(failures...))
	}
}

// showTour shows the first usable step of a tour that has just opened, and lists what is wrong with any.
func (w *Workspace) showTour(failure error) {
	t := &w.tour
	t.chosen = max(slices.IndexFunc(t.steps(), func(step tour.Step) bool { return w.showStep(step) == nil }), 0)
	first := slices.IndexFunc(t.steps(), func(step tour.Step) bool { return !step.IsSlide() })
	if first > t.chosen {
		_ = w.showStep(t.steps()[first]) // It lies under the opening slides. Any problem is listed below.
	}
	missing := t.Tour().Missing(w.config.Course)
	t.editing = t.editing || len(t.steps()) > 1 || len(missing) > 0 || len(t.steps()) > 0 && first < 0
	if t.Tour().IsWorksheet() {
		w.startWorksheet(0)
	}
	w.checkTour(failure)
}

// checkTour lists the open tour's problems. Those with its figures follow once the steps have run.
func (w *Workspace) checkTour(failure error) {
	opened := w.tour.Tour()
	revision := w.tour.Revision()
	w.report(errors.Join(failure, errors.Join(opened.Problems(w.config.Course)...)))
	if w.onWeb() { // Running every step would keep its one core from the student.
		return
	}
	check := func(ctx context.Context, _ progressFunc) (problems error) {
		for i, step := range opened.Steps {
			if ctx.Err() != nil {
				break
			}
			if err := step.CheckFigures(ctx, w.config.Course, w.cache); err != nil {
				problems = errors.Join(problems, tour.InStep(i, err))
			}
		}
		return problems
	}
	w.runTask("Checking the tour", check, func(problems error) {
		if w.tour.Holds(revision) {
			w.report(problems)
		}
	})
}

// showStep takes on a step's view and its pin. A step without one takes away only another step's.
func (w *Workspace) showStep(step tour.Step) error { return w.showStepAt(step, 0) }

func (w *Workspace) showStepAt(step tour.Step, at tour.Click) error {
	if step.IsSlide() {
		return nil
	}
	request, err := step.RequestAt(w.config.Course, at)
	if err != nil {
		return err
	}
	w.adoptStep(request)
	pin, _ := step.Pinned(w.config.Course) // The view is still worth showing; Problems names the pin's fault.
	id := request.Lesson.ID
	if pin != nil || w.pin() == w.tour.stepPins[id] {
		w.setPin(request.Lesson, pin)
		w.tour.stepPins[id] = pin
	}
	return nil
}

// NewTour starts an empty tour.
type NewTour struct{}

func (NewTour) apply(w *Workspace) {
	w.afterSaving(func() { w.replaceTour(tour.Tour{}, tour.File{}) })
}

// CopyLecture starts a tour from the built-in lecture.
type CopyLecture struct{}

func (CopyLecture) apply(w *Workspace) {
	w.afterSaving(func() {
		lecture, err := tour.Builtin()
		if w.report(err) {
			w.replaceTour(lecture, tour.File{})
			w.tour.editing = true
		}
	})
}
