package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/tour"
	"peel/app/workspace"
	"peel/widgets"
)

const emptyTourAdvice = "The tour is empty. Set up a view and press View, add a slide, " +
	"or start with Tour > New Tour from the Lecture."

// roomForBoth is the narrowest window, in text sizes, that has the editor and the controls on either side.
const roomForBoth = 90

// The editor's tabs. The last is there while the window is too narrow for the controls' own column.
const (
	stepsTab = iota
	formTab
	controlsTab
)

// tourEditor is the panel of the tour's steps, beside the live view.
type tourEditor struct {
	wires
	canvas  fyne.Canvas
	content *fyne.Container
	name    *widgets.Text
	save    *widgets.Button
	tabs    *widgets.Tabs
	tab     int
	list    *widgets.StepList
	advice  *widget.Label
	form    *stepForm
	scroll  *fyne.Container
	// above and below are the two places of the form's main text.
	above *fyne.Container
	below *fyne.Container
	// controls holds the sidebar while dock, which is its own place, does not.
	controls *fyne.Container
	dock     *fyne.Container
	problem  *widget.Label
	relink   *widgets.Button
	update   *widgets.Button
	view     workspace.TourEditorView
}

func newTourEditor(w wires, on fyne.Canvas, sidebar fyne.CanvasObject) *tourEditor {
	t := &tourEditor{
		wires:    w,
		canvas:   on,
		name:     widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignLeading, 1),
		save:     w.button("Save", theme.DocumentSaveIcon(), workspace.SaveTour{}),
		list:     widgets.NewStepList(w.keys, w.send),
		advice:   wrapped(emptyTourAdvice),
		form:     newStepForm(w, on),
		controls: container.NewStack(),
		dock:     container.NewStack(sidebar),
		problem:  wrapped(""),
		relink:   w.button("Find Missing Files…", theme.SearchIcon(), workspace.RelinkTour{}),
	}
	t.tabs = widgets.NewTabs(w.keys, widgets.Pills, t.showTab)
	t.scroll = widgets.NewFormScroll(t.form.rest)
	t.above = container.NewVBox()
	t.below = container.NewVBox()
	t.problem.Importance = widget.DangerImportance
	t.problem.SizeName = theme.SizeNameCaptionText
	t.list.OnMenu = func(step tour.StepID, at fyne.Position) { w.openMenu(workspace.OpenStepMenu{Step: step}, at) }
	t.update = widgets.NewButton(w.keys, "Update", theme.ViewRefreshIcon(), func() {
		t.send(workspace.UpdateStep{Step: t.chosen().ID})
	})
	addView := w.button("View", theme.ContentAddIcon(), workspace.AddStep{})
	addSlide := w.button("Slide", theme.ContentAddIcon(), workspace.AddSlide{})
	tools := container.NewHBox(addView, addSlide, t.update)
	more := widgets.NewButton(w.keys, "", theme.MoreHorizontalIcon(), nil)
	more.OnTapped = func() { t.list.OnMenu(t.chosen().ID, fyne.CurrentApp().Driver().AbsolutePositionForObject(more)) }
	closing := w.button("", theme.CancelIcon(), workspace.CloseTourEditor{})
	top := container.NewVBox(flanked(gap(), t.name, container.NewHBox(t.save, more, closing)), t.tabs, t.above)
	bottom := container.NewVBox(widget.NewSeparator(), t.problem, t.relink, t.below, tools)
	body := container.NewBorder(top, bottom, nil, nil, container.NewStack(t.list, t.advice, t.scroll, t.controls))
	t.content = flanked(nil, emWide(18.6, container.NewPadded(body)), widget.NewSeparator())
	t.content.Hide()
	return t
}

// chosen returns the chosen step, or else one that no intent can reach.
func (t *tourEditor) chosen() workspace.StepView {
	if len(t.view.Steps) == 0 {
		return workspace.StepView{}
	}
	return t.view.Steps[t.view.Chosen]
}

// display reports whether the panel, or the controls' column, came or went.
func (t *tourEditor) display(view *workspace.TourEditorView) (reshaped bool) {
	reshaped = setVisible(t.content, view != nil)
	if reshaped && view == nil {
		t.canvas.Unfocus()
	}
	narrow := t.canvas.Size().Width < roomForBoth*theme.TextSize()
	docked := setVisible(t.dock, view == nil || !narrow)
	if docked {
		t.dock.Objects, t.controls.Objects = t.controls.Objects, t.dock.Objects
	}
	if view == nil || view.Revision == t.view.Revision && !docked {
		return reshaped || docked
	}
	t.view = *view
	t.name.SetText(view.Name)
	t.displayUnsaved(view.Unsaved)
	step := t.chosen()
	changed := step.Problem != t.problem.Text
	if changed {
		t.problem.SetText(step.Problem)
	}
	changed = t.form.display(step.ID, *view) || changed
	if t.arrange() || changed || docked {
		t.content.Refresh()
	}
	t.list.Display(view.Steps, view.Chosen)
	return reshaped || docked
}

func (t *tourEditor) showTab(tab int) {
	t.tab = tab
	t.arrange()
	t.content.Refresh()
}

// arrange shows the parts that the tab and the step call for, and reports whether any came or went.
func (t *tourEditor) arrange() (changed bool) {
	labels := []string{"Tour", fmt.Sprintf("Step %d", max(t.view.Chosen+1, 1)), "Controls"}
	if t.dock.Visible() {
		labels = labels[:controlsTab]
	}
	t.tab %= len(labels)
	t.tabs.Display(labels, t.tab)
	t.above.Objects, t.below.Objects = nil, nil
	switch t.tab {
	case stepsTab:
		t.below.Objects = []fyne.CanvasObject{t.form.main}
	case formTab:
		t.above.Objects = []fyne.CanvasObject{t.form.builds, t.form.main}
	case controlsTab:
		t.below.Objects = []fyne.CanvasObject{t.form.builds}
	}
	step, empty := t.chosen(), len(t.view.Steps) == 0
	for object, visible := range map[fyne.CanvasObject]bool{
		t.list:      t.tab == stepsTab,
		t.scroll:    t.tab == formTab && !empty,
		t.controls:  t.tab == controlsTab,
		t.advice:    t.tab != controlsTab && empty,
		t.form.main: !empty,
		t.update:    len(t.view.Builds.Options) > 0,
		t.problem:   step.Problem != "",
		t.relink:    step.Missing,
	} {
		changed = setVisible(object, visible) || changed
	}
	return changed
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

func (t *tourEditor) typeInto(key workspace.StepTextKey) {
	box, made := t.form.boxes[key]
	if !made {
		return
	}
	switch {
	case key == workspace.TitleText:
		t.showTab(formTab)
	case t.tab == controlsTab:
		t.showTab(stepsTab)
	}
	box.Offer(t.canvas)
}
