package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// SearchEntry is a text field that shares keys with the list of what it finds.
type SearchEntry struct {
	widget.Entry
	keys Keys
}

// NewSearchEntry returns an empty field.
func NewSearchEntry(keys Keys, placeholder string) *SearchEntry {
	e := &SearchEntry{keys: keys}
	e.PlaceHolder = placeholder
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *SearchEntry) TypedKey(key *fyne.KeyEvent) {
	if !e.keys(key) {
		e.Entry.TypedKey(key)
	}
}
