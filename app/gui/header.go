package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// header is the tabs, the lessons of one tab, and the main actions.
type header struct {
	content fyne.CanvasObject
	tabs    *widgets.Tabs
	lessons *widgets.Tabs
	pin     *widgets.Button
	// rename is on show while there is a pin.
	rename *widgets.Button
	view   workspace.NavigationView
}

func newHeader(w wires, export func()) *header {
	h := &header{pin: w.button("Pin", theme.VisibilityIcon(), workspace.TogglePin{})}
	h.rename = w.button("", theme.DocumentCreateIcon(), workspace.AskPinName{})
	h.rename.Hide()
	h.tabs = widgets.NewTabs(w.keys, widgets.Underlined, func(i int) {
		w.send(workspace.Visit{Lesson: h.view.Tabs.Options[i].ID})
	})
	h.lessons = widgets.NewTabs(w.keys, widgets.Pills, func(i int) {
		w.send(workspace.Visit{Lesson: h.view.Lessons.Options[i].ID})
	})
	actions := container.NewHBox(
		w.button("Explain", theme.InfoIcon(), workspace.Explain{}),
		h.pin,
		h.rename,
		widgets.NewButton(w.keys, "Export", theme.DownloadIcon(), export),
		w.button("Present", theme.ViewFullScreenIcon(), workspace.Present{}),
	)
	centred := container.NewVBox(layout.NewSpacer(), h.lessons, layout.NewSpacer())
	h.content = container.NewVBox(
		flanked(nil, container.NewHScroll(h.tabs), w.button("", theme.SearchIcon(), workspace.Search{})),
		flanked(gap(), container.NewHScroll(centred), actions),
		widget.NewSeparator(),
	)
	return h
}

func (h *header) display(view workspace.NavigationView, pin workspace.PinView) {
	h.view = view
	h.tabs.Display(view.Tabs.Labels(), view.Tabs.Chosen)
	h.lessons.Display(view.Lessons.Labels(), view.Lessons.Chosen)
	text := "Pin"
	if pin.Pinned {
		text = "Unpin"
	}
	if text != h.pin.Text {
		h.pin.SetText(text)
		setVisible(h.rename, pin.Pinned)
		h.content.Refresh()
	}
}
