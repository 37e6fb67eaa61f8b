// Package widgets holds Peel's Fyne widgets. They show parts of the workspace's
// view and send its intents, and know no particular lesson.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"peel/app/workspace"
)

// Send passes an intent to the workspace.
type Send func(workspace.Intent)

// Keys is offered every key before the focused widget sees it, and reports
// whether it took it. Without this, a focused widget would swallow a clicker's keys.
type Keys func(*fyne.KeyEvent) (taken bool)

// Typed is the name under which Keys is offered a character. Layouts agree on characters, not on keys.
func Typed(character rune) fyne.KeyName { return fyne.KeyName("Typed " + string(character)) }

// Rune offers a character.
func (k Keys) Rune(character rune) { k(&fyne.KeyEvent{Name: Typed(character)}) }

func focus(w interface {
	fyne.CanvasObject
	fyne.Focusable
}) {
	c := fyne.CurrentApp().Driver().CanvasForObject(w)
	if c != nil {
		c.Focus(w)
	}
}

// Button is a button that shares keys with its window.
type Button struct {
	widget.Button
	keys Keys
}

// NewButton returns a quiet button. Its text or icon may be empty.
func NewButton(keys Keys, text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{keys: keys}
	b.Text = text
	b.Icon = icon
	b.OnTapped = tapped
	b.Importance = widget.LowImportance
	b.ExtendBaseWidget(b)
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	switch {
	case b.keys(key):
	case key.Name == fyne.KeyReturn:
		b.Tapped(nil)
	default:
		b.Button.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(character rune) { b.keys.Rune(character) }

// SetEnabled redraws the button only if that changes it.
func (b *Button) SetEnabled(enabled bool) {
	switch {
	case enabled != b.Disabled():
	case enabled:
		b.Enable()
	default:
		b.Disable()
	}
}

// Select is a drop-down list that shares keys with its window.
type Select struct {
	widget.Select
	keys Keys
}

// NewSelect returns a list that calls chosen when the user picks an option.
func NewSelect(keys Keys, options []string, chosen func(index int)) *Select {
	s := &Select{keys: keys}
	s.Options = options
	s.PlaceHolder = " "
	s.OnChanged = func(string) { chosen(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	return s
}

// Display shows an option without reporting it as chosen.
func (s *Select) Display(option string) {
	if s.Selected != option {
		s.Selected = option
		s.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	if !s.keys(key) {
		s.Select.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(character rune) { s.keys.Rune(character) }

// check is a tick box that shares keys with its window.
type check struct {
	widget.Check
	keys Keys
}

// NewCheck returns a tick box that calls changed when the user ticks or clears it.
func NewCheck(keys Keys, label string, ticked bool, changed func(on bool)) fyne.CanvasObject {
	c := &check{keys: keys}
	c.Text = label
	c.Checked = ticked
	c.OnChanged = changed
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable. Space ticks the box here and not in
// TypedRune, where the window could not take it first.
func (c *check) TypedKey(key *fyne.KeyEvent) {
	if !c.keys(key) && (key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn) {
		c.SetChecked(!c.Checked)
	}
}

// TypedRune implements fyne.Focusable.
func (c *check) TypedRune(character rune) { c.keys.Rune(character) }
