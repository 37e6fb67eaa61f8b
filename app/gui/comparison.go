package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// comparison shows an experiment in a window of its own: its plot, its table and its controls.
type comparison struct {
	wires
	window   fyne.Window
	plot     *widgets.FigureView
	table    *comparisonTable
	side     *container.Scroll
	fields   *fyne.Container
	actions  *fyne.Container
	footer   *fyne.Container
	status   *widget.Label
	work     *fyne.Container
	progress *widget.ProgressBar
	stop     *widgets.Button
	shown    workspace.ComparisonView
}

// newComparison calls dismiss when Escape is pressed in a dialog.
func newComparison(w wires, app fyne.App, dismiss func()) *comparison {
	c := &comparison{
		wires:    w,
		window:   app.NewWindow("Peel"),
		plot:     widgets.NewFigureView(w.send, workspace.OnComparison),
		table:    newComparisonTable(w.send),
		fields:   container.NewVBox(),
		actions:  container.NewVBox(),
		status:   &widget.Label{Wrapping: fyne.TextWrapWord},
		progress: widget.NewProgressBar(),
	}
	c.keys = func(key *fyne.KeyEvent) bool { return c.key(key, dismiss) }
	c.progress.TextFormatter = func() string { return "" } // The plot gives the count.
	c.stop = c.button("Stop", nil, workspace.StopOrContinue{})
	c.stop.Importance = widget.MediumImportance
	c.work = container.NewVBox(flanked(nil, c.progress, c.stop))
	c.side = container.NewVScroll(container.NewPadded(container.NewVBox(c.fields, widget.NewSeparator(), c.actions)))
	c.footer = flanked(nil, c.status, emWide(18, c.work))
	split := container.NewVSplit(c.plot, c.table.content)
	split.Offset = 0.74
	c.window.SetContent(container.NewBorder(nil, c.footer, nil, emWide(18, c.side), split))
	c.window.Resize(fyne.NewSize(1000, 700))
	c.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { c.keys(key) })
	c.window.SetOnClosed(w.sends(workspace.CloseComparison{}))
	return c
}

func (c *comparison) key(key *fyne.KeyEvent, dismiss func()) (taken bool) {
	switch {
	case key.Name != fyne.KeyEscape:
		return false
	case c.window.Canvas().Overlays().Top() != nil:
		dismiss()
	default:
		c.send(workspace.StepBack{On: workspace.OnComparison})
	}
	return true
}

func (c *comparison) display(view workspace.ComparisonView) {
	c.plot.Display(view.Plot)
	c.plot.SetBadge("", false)
	if view.Revision == c.shown.Revision {
		return
	}
	if view.Title != c.shown.Title {
		c.window.SetTitle(view.Title + " – Peel")
	}
	c.table.display(view.Table)
	c.displayFields(view.Fields)
	c.displayActions(view.Actions)
	c.status.SetText(view.Status)
	c.progress.SetValue(view.Progress)
	if view.Measuring {
		c.stop.SetText("Stop")
	} else {
		c.stop.SetText("Continue")
	}
	setVisible(c.work, view.Progress < 1)
	c.shown = view
}

func (c *comparison) displayFields(fields []workspace.Field) {
	same := func(a, b workspace.Field) bool { return a.ID == b.ID && a.Label == b.Label }
	if slices.EqualFunc(fields, c.shown.Fields, same) {
		for i, field := range fields {
			c.fields.Objects[i].(*widgets.FieldRow).Display(field)
		}
		return
	}
	c.fields.Objects = nil
	for _, field := range fields {
		c.fields.Objects = append(c.fields.Objects, widgets.NewFieldRow(c.keys, c.send, field))
	}
	c.side.Refresh()
}

func (c *comparison) displayActions(actions []workspace.MenuItem) {
	same := func(a, b workspace.MenuItem) bool { return a.Label == b.Label && a.Disabled == b.Disabled }
	if slices.EqualFunc(actions, c.shown.Actions, same) {
		return
	}
	c.actions.Objects = nil
	for i, action := range actions {
		button := widgets.NewButton(c.keys, action.Label, nil, nil)
		button.OnTapped = func() { c.act(c.shown.Actions[i], button) }
		button.Alignment = widget.ButtonAlignLeading
		if action.Items != nil {
			button.Icon = theme.MenuDropDownIcon()
			button.IconPlacement = widget.ButtonIconTrailingText
		}
		button.SetEnabled(!action.Disabled)
		c.actions.Objects = append(c.actions.Objects, button)
	}
	c.side.Refresh()
}

func (c *comparison) act(action workspace.MenuItem, button fyne.CanvasObject) {
	if action.Items == nil {
		c.send(action.Sends.Intent)
		return
	}
	at := fyne.NewPos(0, button.Size().Height)
	widget.ShowPopUpMenuAtRelativePosition(c.popUpMenu(action.Items), c.window.Canvas(), at, button)
}
