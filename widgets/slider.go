package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Slider reports positions from 0 to 1. Unlike Fyne's own, it tells a drag from
// its end, takes the focus when dragged, and knows Home, End and the page keys.
type Slider struct {
	widget.Slider
	// KeyStep is how far an arrow key moves it.
	KeyStep float64
	// OnEnter, if set, is called for the Enter key.
	OnEnter func()

	keys     Keys
	moved    func(position float64, dragging bool)
	dragging bool
}

// NewSlider returns a slider that calls moved when the user moves it.
func NewSlider(keys Keys, moved func(position float64, dragging bool)) *Slider {
	s := &Slider{KeyStep: 0.02, keys: keys, moved: moved}
	s.Max = 1
	s.OnChanged = func(position float64) { moved(position, s.dragging) }
	s.ExtendBaseWidget(s)
	return s
}

// Display moves the knob without reporting it, unless the user is holding it.
func (s *Slider) Display(position float64) {
	if !s.dragging && s.Value != position {
		s.Value = position
		s.Refresh()
	}
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(event *fyne.DragEvent) {
	if !s.dragging {
		s.dragging = true
		focus(s)
	}
	s.Slider.Dragged(event)
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.dragging = false
	s.moved(s.Value, false)
}

// Nudge moves the slider by some key steps.
func (s *Slider) Nudge(steps float64) { s.moved(min(max(s.Value+steps*s.KeyStep, 0), 1), false) }

// TypedRune implements fyne.Focusable.
func (s *Slider) TypedRune(character rune) { s.keys.Rune(character) }

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	if s.keys(key) {
		return
	}
	switch key.Name {
	case fyne.KeyLeft, fyne.KeyDown:
		s.Nudge(-1)
	case fyne.KeyRight, fyne.KeyUp:
		s.Nudge(1)
	case fyne.KeyPageDown:
		s.Nudge(-5)
	case fyne.KeyPageUp:
		s.Nudge(5)
	case fyne.KeyHome:
		s.moved(0, false)
	case fyne.KeyEnd:
		s.moved(1, false)
	case fyne.KeyReturn, fyne.KeyEnter:
		if s.OnEnter != nil {
			s.OnEnter()
		}
	}
}
