package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/tour"
	"peel/app/workspace"
	"peel/widgets"
)

const emptyTourAdvice = "The tour is empty. Set up a view and press Add View, " +
	"or start with Tour > New Tour from the Lecture."

// tourEditor is the panel of the tour's steps, beside the live view.
type tourEditor struct {
	wires
	canvas  fyne.Canvas
	content *fyne.Container
	name    *widgets.Text
	save    *widgets.Button
	list    *widgets.StepList
	advice  *widget.Label
	// details holds all that is about the chosen step.
	details *fyne.Container
	problem *widget.Label
	relink  *widgets.Button
	texts   *fyne.Container
	boxes   map[workspace.StepTextKey]*widgets.TextBox
	update  *widgets.Button
	view    workspace.TourEditorView
}

func newTourEditor(w wires, on fyne.Canvas) *tourEditor {
	t := &tourEditor{
		wires:   w,
		canvas:  on,
		name:    widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		save:    w.button("Save", theme.DocumentSaveIcon(), workspace.SaveTour{}),
		list:    widgets.NewStepList(w.keys, w.send),
		advice:  wrapped(emptyTourAdvice),
		problem: wrapped(""),
		relink:  w.button("Find Missing Files…", theme.SearchIcon(), workspace.RelinkTour{}),
		texts:   container.NewVBox(),
		boxes:   map[workspace.StepTextKey]*widgets.TextBox{},
	}
	t.problem.Importance = widget.DangerImportance
	t.problem.SizeName = theme.SizeNameCaptionText
	t.list.OnMenu = func(step tour.StepID, at fyne.Position) { w.openMenu(workspace.OpenStepMenu{Step: step}, at) }
	t.update = t.stepButton("Update", theme.ViewRefreshIcon(), func(id tour.StepID) workspace.Intent {
		return workspace.UpdateStep{Step: id}
	})
	more := widgets.NewButton(w.keys, "", theme.MoreHorizontalIcon(), nil)
	more.OnTapped = func() { t.list.OnMenu(t.chosen().ID, fyne.CurrentApp().Driver().AbsolutePositionForObject(more)) }
	add := w.button("Add View", theme.ContentAddIcon(), workspace.AddStep{})
	tools := flanked(nil, container.NewHBox(add, t.update), more)
	t.details = container.NewVBox(widget.NewSeparator(), t.problem, t.relink, t.texts)
	closing := w.button("", theme.CancelIcon(), workspace.CloseTourEditor{})
	top := flanked(gap(), t.name, container.NewHBox(t.save, closing))
	bottom := container.NewVBox(t.details, tools)
	body := container.NewBorder(top, bottom, nil, nil, container.NewStack(t.list, t.advice))
	t.content = flanked(nil, emWide(18, container.NewPadded(body)), widget.NewSeparator())
	t.content.Hide()
	return t
}

func (t *tourEditor) stepButton(
	text string, icon fyne.Resource, intent func(tour.StepID) workspace.Intent,
) *widgets.Button {
	return widgets.NewButton(t.keys, text, icon, func() { t.send(intent(t.chosen().ID)) })
}

// chosen returns the chosen step, or else one that no intent can reach.
func (t *tourEditor) chosen() workspace.StepView {
	if len(t.view.Steps) == 0 {
		return workspace.StepView{}
	}
	return t.view.Steps[t.view.Chosen]
}

// display reports whether the panel came or went.
func (t *tourEditor) display(view *workspace.TourEditorView) (reshaped bool) {
	reshaped = setVisible(t.content, view != nil)
	if reshaped && view == nil {
		t.canvas.Unfocus()
	}
	if view == nil || view.Revision == t.view.Revision {
		return reshaped
	}
	t.view = *view
	t.name.SetText(view.Name)
	t.displayUnsaved(view.Unsaved)
	step := t.chosen()
	changed := step.Problem != t.problem.Text
	if changed {
		t.problem.SetText(step.Problem)
	}
	for object, visible := range map[fyne.CanvasObject]bool{
		t.advice:  len(view.Steps) == 0,
		t.details: len(view.Steps) > 0,
		t.update:  len(view.Steps) > 0,
		t.problem: step.Problem != "",
		t.relink:  step.Missing,
	} {
		changed = setVisible(object, visible) || changed
	}
	for _, text := range view.Texts {
		changed = t.displayText(text) || changed
	}
	if changed {
		t.content.Refresh()
	}
	t.list.Display(view.Steps, view.Chosen)
	return reshaped
}

func (t *tourEditor) displayUnsaved(unsaved bool) {
	importance := widget.LowImportance
	if unsaved {
		importance = widget.HighImportance
	}
	if importance != t.save.Importance {
		t.save.Importance = importance
		t.save.Refresh()
	}
}

// displayText reports whether the text needed a new box.
func (t *tourEditor) displayText(text workspace.StepText) (added bool) {
	box := t.boxes[text.Key]
	added = box == nil
	if added {
		box = t.newBox(text.Key)
		t.boxes[text.Key] = box
		t.texts.Add(widgets.NewText(text.Label, theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 0.85))
		t.texts.Add(box)
	}
	if box.Text != text.Text {
		typed := box.OnChanged
		box.OnChanged = nil
		box.SetText(text.Text)
		box.OnChanged = typed
	}
	return added
}

func (t *tourEditor) newBox(key workspace.StepTextKey) *widgets.TextBox {
	box := widgets.NewTextBox(func(event *fyne.KeyEvent) bool {
		switch event.Name {
		case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
			t.canvas.Unfocus()
			return true
		case fyne.KeyF1, fyne.KeyF5:
			return t.keys(event)
		}
		return false
	}, "")
	box.Undoes = true
	box.MultiLine = true
	box.Wrapping = fyne.TextWrapWord
	box.SetMinRowsVisible(2)
	box.OnChanged = func(text string) { t.send(workspace.WriteStep{Step: t.chosen().ID, Key: key, Text: text}) }
	return box
}

func (t *tourEditor) typeInto(key workspace.StepTextKey) {
	if box, shown := t.boxes[key]; shown {
		box.Offer(t.canvas)
	}
}
