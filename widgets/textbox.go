package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// TextBox is a text field that shares keys with its window or dialog.
type TextBox struct {
	widget.Entry
	// Undoes is true if the workspace keeps this text's history, so that Undo is the window's.
	Undoes bool
	keys   Keys
}

// NewTextBox returns a field of one line.
func NewTextBox(keys Keys, text string) *TextBox {
	t := &TextBox{keys: keys}
	t.Text = text
	t.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	t.ExtendBaseWidget(t)
	return t
}

// Display sets the text without reporting it as typed. The box forgets what it could undo.
func (t *TextBox) Display(text string) {
	typed := t.OnChanged
	t.OnChanged = nil
	t.SetText(text)
	t.OnChanged = typed
}

// TypedKey implements fyne.Focusable.
func (t *TextBox) TypedKey(key *fyne.KeyEvent) {
	if !t.keys(key) {
		t.Entry.TypedKey(key)
	}
}

// AcceptsTab implements fyne.Tabbable: Tab moves the focus, however many lines there are.
func (*TextBox) AcceptsTab() bool { return false }

// Offer gives the field the focus, with its text selected.
func (t *TextBox) Offer(on fyne.Canvas) {
	on.Focus(t)
	t.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// NewFormScroll returns a column that scrolls wherever the wheel is turned. Text boxes would keep the wheel.
func NewFormScroll(form fyne.CanvasObject) *fyne.Container {
	cover := &wheelCover{scroll: container.NewVScroll(form)}
	cover.ExtendBaseWidget(cover)
	return container.NewStack(cover.scroll, cover)
}

// wheelCover is unseen, and takes no event but the wheel's.
type wheelCover struct {
	widget.BaseWidget
	scroll *container.Scroll
}

// CreateRenderer implements fyne.Widget.
func (*wheelCover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// Scrolled implements fyne.Scrollable.
func (c *wheelCover) Scrolled(event *fyne.ScrollEvent) { c.scroll.Scrolled(event) }
