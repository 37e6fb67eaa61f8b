package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
	"peel/widgets"
)

// searchBox finds a page of the course.
type searchBox struct {
	send   widgets.Send
	dialog dialog.Dialog
	list   *widget.List
	none   *widget.Label
	view   *workspace.SearchView
	// cursor is the page that Return opens.
	cursor int
}

func newSearchBox(send widgets.Send, parent fyne.Window) *searchBox {
	s := &searchBox{
		send: send,
		view: new(workspace.SearchView),
		none: widget.NewLabel("No page has these words."),
	}
	entry := widgets.NewTextBox(s.key, "")
	entry.PlaceHolder = "A question or a topic"
	entry.OnChanged = func(query string) { send(workspace.Search{Query: query}) }
	s.list = widget.NewList(func() int { return len(s.view.Found) }, newFoundRow, s.displayRow)
	s.list.OnSelected = s.open
	content := container.NewBorder(entry, nil, nil, nil, s.list, s.none)
	closed := func() { send(workspace.CloseSearch{}) }
	s.dialog = panel{title: "Find a page", width: 46, height: 40, closed: closed}.show(parent, content)
	parent.Canvas().Focus(entry)
	return s
}

func newFoundRow() fyne.CanvasObject {
	question := widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignLeading, 1)
	place := widgets.NewText("", theme.ColorNamePlaceHolder, fyne.TextAlignLeading, 0.85)
	lines := container.New(layout.NewCustomPaddedVBoxLayout(0), question, place)
	return container.NewStack(new(canvas.Rectangle), container.NewPadded(lines))
}

func (s *searchBox) displayRow(index widget.ListItemID, row fyne.CanvasObject) {
	parts := row.(*fyne.Container).Objects
	plate := parts[0].(*canvas.Rectangle)
	plate.FillColor = nil
	if index == s.cursor {
		plate.FillColor = theme.Color(theme.ColorNameSelection)
	}
	plate.Refresh()
	lines := parts[1].(*fyne.Container).Objects[0].(*fyne.Container).Objects
	lines[0].(*widgets.Text).SetText(s.view.Found[index].Question)
	lines[1].(*widgets.Text).SetText(s.view.Found[index].Place)
}

func (s *searchBox) display(view *workspace.SearchView) {
	if view != s.view {
		s.view = view
		setVisible(s.none, len(view.Found) == 0)
		s.moveCursor(0)
	}
}

func (s *searchBox) moveCursor(index int) {
	s.cursor = max(min(index, len(s.view.Found)-1), 0)
	s.list.Refresh()
	s.list.ScrollTo(s.cursor)
}

func (s *searchBox) open(index int) {
	if index < len(s.view.Found) {
		s.send(workspace.OpenFound{Lesson: s.view.Found[index].Lesson, Page: s.view.Found[index].Page})
	}
}

func (s *searchBox) key(key *fyne.KeyEvent) (taken bool) {
	switch key.Name {
	case fyne.KeyDown:
		s.moveCursor(s.cursor + 1)
	case fyne.KeyUp:
		s.moveCursor(s.cursor - 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		s.open(s.cursor)
	case fyne.KeyEscape:
		s.send(workspace.CloseSearch{})
	default:
		return false
	}
	return true
}

func (w *mainWindow) displaySearch(view *workspace.SearchView) {
	switch {
	case view != nil:
		if w.search == nil {
			w.search = newSearchBox(w.send, w.window)
		}
		w.search.display(view)
	case w.search != nil:
		w.search.dialog.Hide()
		w.search = nil
	}
}
