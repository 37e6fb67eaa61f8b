package widgets

import (
	"unicode/utf8"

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
	// overhang is where the cursor belongs if Fyne could not put it there.
	overhang place
}

// place is a position in a text, in letters.
type place struct {
	text   string
	offset int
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
	if t.keys(key) {
		return
	}
	switch key.Name {
	case fyne.KeyBackspace:
		t.editBeforeCursor(func() { t.Entry.TypedKey(key) })
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyDelete, fyne.KeyLeft:
		t.restoreCursor()
		t.Entry.TypedKey(key)
	default:
		t.Entry.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (t *TextBox) TypedRune(letter rune) { t.editBeforeCursor(func() { t.Entry.TypedRune(letter) }) }

// TypedShortcut implements fyne.Shortcutable.
func (t *TextBox) TypedShortcut(shortcut fyne.Shortcut) {
	if _, pastes := shortcut.(*fyne.ShortcutPaste); pastes {
		t.editBeforeCursor(func() { t.Entry.TypedShortcut(shortcut) })
	} else {
		t.Entry.TypedShortcut(shortcut)
	}
}

// editBeforeCursor keeps the cursor's place. Fyne has none after a space that ends a paragraph and overhangs
// the box, and would put the next word before that space, or into the next paragraph.
func (t *TextBox) editBeforeCursor(edit func()) {
	t.restoreCursor()
	replaces := t.SelectedText() != ""
	following := utf8.RuneCountInString(t.Text) - t.CursorTextOffset()
	edit()
	offset := utf8.RuneCountInString(t.Text) - following
	if !replaces && t.CursorTextOffset() != offset {
		t.overhang = place{text: t.Text, offset: offset}
		t.moveCursor(offset - 1)
		t.Refresh()
	}
}

func (t *TextBox) restoreCursor() {
	if t.overhang == (place{text: t.Text, offset: t.CursorTextOffset() + 1}) {
		t.CursorColumn++
	}
	t.overhang = place{}
}

func (t *TextBox) moveCursor(offset int) {
	t.CursorColumn = 0
	t.CursorRow = 1
	for t.CursorTextOffset() > 0 && t.CursorTextOffset() <= offset { // It is 0 below the last row.
		t.CursorRow++
	}
	t.CursorRow--
	t.CursorColumn = offset - t.CursorTextOffset()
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
