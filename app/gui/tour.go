package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

const emptyTourAdvice = "The tour is empty. Set up a view and choose Tour > Add This View to the Tour, " +
	"or start with Tour > New Tour from the Lecture."

// tourEditor is the dialog that reorders, recaptions and deletes steps.
type tourEditor struct {
	wires
	dialog  dialog.Dialog
	body    *fyne.Container
	steps   *fyne.Container
	advice  *widget.Label
	list    *widget.List
	caption *widget.Entry
	view    workspace.TourEditorView
}

func newTourEditor(w wires, parent fyne.Window, name string) *tourEditor {
	t := &tourEditor{
		wires:   w,
		advice:  wrapped(emptyTourAdvice),
		caption: widget.NewEntry(),
		view:    workspace.TourEditorView{Name: name, Chosen: -1},
	}
	t.list = t.newList()
	t.caption.PlaceHolder = "Caption of the selected step"
	t.caption.OnChanged = func(caption string) {
		if caption != t.chosenCaption() {
			t.send(workspace.CaptionStep{Step: t.view.Chosen, Caption: caption})
		}
	}
	tools := container.NewHBox(
		widget.NewButtonWithIcon("Up", theme.MoveUpIcon(), func() { t.move(-1) }),
		widget.NewButtonWithIcon("Down", theme.MoveDownIcon(), func() { t.move(1) }),
		widget.NewButtonWithIcon("Delete", theme.DeleteIcon(), t.remove),
	)
	t.steps = container.NewBorder(nil, flanked(nil, t.caption, tools), nil, nil, t.list)
	t.body = container.NewStack(t.steps, t.advice)
	t.dialog = panel{
		title:  name,
		width:  60,
		height: 40,
		closed: w.sends(workspace.CloseTourEditor{}),
		buttons: []fyne.CanvasObject{
			widget.NewButton("Show Step", func() { t.closeFor(workspace.ShowStep{Step: t.view.Chosen}) }),
			widget.NewButton("Present from Here", func() { t.closeFor(workspace.PresentFrom{Step: t.view.Chosen}) }),
			widget.NewButton("Save", func() { t.closeFor(workspace.SaveTour{}) }),
		},
	}.show(parent, t.body)
	return t
}

func (t *tourEditor) newList() *widget.List {
	count := func() int { return len(t.view.Steps) }
	list := widget.NewList(count, newTruncatedLabel, func(i int, row fyne.CanvasObject) {
		step := t.view.Steps[i]
		row.(*widget.Label).SetText(fmt.Sprintf("%d.  %s:  %s", i+1, step.Lesson, step.Caption))
	})
	list.OnSelected = func(i int) {
		if i != t.view.Chosen {
			t.send(workspace.ChooseStep{Step: i})
		}
	}
	return list
}

func newTruncatedLabel() fyne.CanvasObject {
	return &widget.Label{Truncation: fyne.TextTruncateEllipsis}
}

func (t *tourEditor) display(view workspace.TourEditorView) {
	before := t.view
	t.view = view
	empty := len(view.Steps) == 0
	stepsChanged := setVisible(t.steps, !empty)
	adviceChanged := setVisible(t.advice, empty)
	if stepsChanged || adviceChanged {
		t.body.Refresh()
	}
	if !slices.Equal(view.Steps, before.Steps) {
		t.list.Refresh()
	}
	if view.Chosen != before.Chosen {
		t.list.Select(view.Chosen)
	}
	if t.caption.Text != t.chosenCaption() {
		t.caption.SetText(t.chosenCaption())
	}
}

func (t *tourEditor) chosenCaption() string {
	if t.view.Chosen < 0 {
		return ""
	}
	return t.view.Steps[t.view.Chosen].Caption
}

func (t *tourEditor) move(by int) {
	t.send(workspace.MoveStep{Step: t.view.Chosen, To: t.view.Chosen + by})
}

func (t *tourEditor) remove() { t.send(workspace.DeleteStep{Step: t.view.Chosen}) }

// closeFor closes the editor, and then sends an intent if there is a step to act on.
func (t *tourEditor) closeFor(intent workspace.Intent) {
	t.send(workspace.CloseTourEditor{})
	if t.view.Chosen >= 0 {
		t.send(intent)
	}
}
