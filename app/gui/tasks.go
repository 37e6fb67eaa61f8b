package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// taskBar shows long work, such as loading a folder, and cancels it.
type taskBar struct {
	content  *fyne.Container
	title    *widgets.Text
	progress *widget.ProgressBar
}

func newTaskBar(w wires) *taskBar {
	t := &taskBar{
		title:    widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, 1),
		progress: widget.NewProgressBar(),
	}
	cancel := w.button("Cancel", theme.CancelIcon(), workspace.CancelTasks{})
	t.content = flanked(emWide(14, t.title), t.progress, cancel)
	t.content.Hide()
	return t
}

// display reports whether the bar came or went.
func (t *taskBar) display(view workspace.TasksView) (reshaped bool) {
	t.title.SetText(view.Title)
	if view.Fraction != t.progress.Value {
		t.progress.SetValue(view.Fraction)
	}
	return setVisible(t.content, view.Title != "")
}
