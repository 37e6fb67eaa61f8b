package gui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/tour"
)

// afterSaving acts at once, unless the tour has changes: then it asks first.
func (w *Window) afterSaving(act func()) {
	if !w.editor.Unsaved {
		act()
		return
	}
	d := dialog.NewCustomWithoutButtons(
		"Save the tour?", widget.NewLabel("Your tour has changes that are not saved."), w.window,
	)
	save := dialogButton(d, nil, "Save", func() { w.saveTour(w.editor.Path, act) })
	discard := dialogButton(d, nil, "Discard", func() {
		if w.report(w.editor.Replace(tour.Tour{}, "")) {
			act()
		}
	})
	d.SetButtons([]fyne.CanvasObject{dialogButton(d, nil, "Cancel", func() {}), discard, save})
	d.Show()
	w.window.Canvas().Focus(save)
}

// saveTour saves to path, asking for one if it is "", and calls saved only if that worked.
func (w *Window) saveTour(path string, saved func()) {
	if path == "" {
		w.askPath(w.window, "Save the tour", cmp.Or(w.editor.Path, "tour"+tour.Extension), func(path string) {
			w.saveTour(path, saved)
		})
		return
	}
	// With nothing in the tour, saving keeps the view: a tour of one step.
	if len(w.editor.Tour.Steps) == 0 && w.editor.Path == "" {
		w.editor.Tour.Steps = []tour.Step{tour.NewStep(w.request(), "")}
	}
	if w.report(w.editor.Save(path, w.guard())) {
		saved()
	}
}

func (w *Window) newTour() {
	w.afterSaving(func() { w.report(w.editor.Replace(tour.Tour{}, "")) })
}

func (w *Window) copyLecture() {
	w.afterSaving(func() {
		lecture, err := tour.Builtin()
		if w.report(err) && w.report(w.editor.Replace(lecture, "")) {
			w.editTour()
		}
	})
}

// openTour shows a tour's first usable step, and lists what is wrong with any.
func (w *Window) openTour(path string) {
	t, err := tour.Open(path, w.Course)
	if !w.report(err) || !w.report(w.editor.Replace(t, path)) {
		return
	}
	w.leavePresentation()
	for _, step := range t.Steps {
		if w.showStep(step) == nil {
			break
		}
	}
	if len(t.Steps) > 1 {
		w.editTour()
	}
	w.report(errors.Join(t.Problems(w.Course)...))
}

func (w *Window) showStep(step tour.Step) error {
	request, err := step.Request(w.Course)
	if err != nil {
		return err
	}
	if request.Lesson.TakesPhotos() {
		w.library.include(request.Inputs)
	}
	w.adopt(request)
	w.refresh()
	return nil
}

func (w *Window) changeTour(edit func([]tour.Step) []tour.Step) {
	if err := w.editor.Change(edit); err != nil {
		w.report(fmt.Errorf("the tour has changed, but its safety copy could not be kept, so save it soon: %w", err))
	}
}

func (w *Window) addStep() {
	request := w.request()
	w.askText("Add this view to the tour", "Caption", w.page().Question, nil, func(caption string) {
		w.changeTour(func(steps []tour.Step) []tour.Step { return append(steps, tour.NewStep(request, caption)) })
	})
}

// tourList is the dialog that reorders, recaptions and deletes steps.
type tourList struct {
	w       *Window
	list    *widget.List
	caption *widget.Entry
	chosen  int
}

func (w *Window) editTour() *tourList {
	t := &tourList{w: w, caption: widget.NewEntry(), chosen: -1}
	steps := func() []tour.Step { return w.editor.Tour.Steps }
	t.list = widget.NewList(func() int { return len(steps()) },
		func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} },
		func(i int, row fyne.CanvasObject) {
			row.(*widget.Label).SetText(fmt.Sprintf("%d.  %s:  %s", i+1, steps()[i].Lesson(), steps()[i].Caption()))
		})
	t.list.OnSelected = func(i int) {
		t.chosen = i
		t.caption.SetText(steps()[i].Caption())
	}
	t.caption.PlaceHolder = "Caption of the selected step"
	t.caption.OnChanged = func(caption string) {
		if t.chosen >= 0 && caption != steps()[t.chosen].Caption() {
			t.change(t.chosen, func(steps []tour.Step) []tour.Step {
				steps[t.chosen] = steps[t.chosen].WithCaption(caption)
				return steps
			})
		}
	}
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Up", theme.MoveUpIcon(), func() { t.move(-1) }),
		widget.NewButtonWithIcon("Down", theme.MoveDownIcon(), func() { t.move(1) }),
		widget.NewButtonWithIcon("Delete", theme.DeleteIcon(), t.remove))
	var body fyne.CanvasObject = container.NewBorder(
		nil, container.NewBorder(nil, nil, nil, tools, t.caption), nil, nil, t.list,
	)
	if len(steps()) == 0 {
		body = wrapped("The tour is empty. Set up a view and choose Tour > Add This View to the Tour, or start with Tour > New Tour from the Lecture.")
	}
	var d *dialog.CustomDialog
	closing := func(text string, act func()) fyne.CanvasObject {
		return widget.NewButton(text, func() {
			d.Hide()
			if t.chosen >= 0 {
				act()
			}
		})
	}
	d = w.panel(filepath.Base(cmp.Or(w.editor.Path, "Untitled tour")), body, 60, 40,
		closing("Show Step", func() { w.report(w.showStep(steps()[t.chosen])) }),
		closing("Present from Here", func() { w.startPresentation(steps(), t.chosen) }),
		closing("Save", func() { w.saveTour(w.editor.Path, func() {}) }))
	t.list.Select(0)
	return t
}

// change edits the steps, and then selects one.
func (t *tourList) change(choose int, edit func([]tour.Step) []tour.Step) {
	t.w.changeTour(edit)
	t.chosen = -1
	t.list.UnselectAll()
	t.list.Refresh()
	t.list.Select(min(choose, len(t.w.editor.Tour.Steps)-1))
}

func (t *tourList) move(by int) {
	from, to := t.chosen, t.chosen+by
	if from >= 0 && to >= 0 && to < len(t.w.editor.Tour.Steps) {
		t.change(to, func(steps []tour.Step) []tour.Step {
			steps[from], steps[to] = steps[to], steps[from]
			return steps
		})
	}
}

func (t *tourList) remove() {
	i := t.chosen
	if i >= 0 {
		t.change(i, func(steps []tour.Step) []tour.Step { return slices.Delete(steps, i, i+1) })
	}
}
