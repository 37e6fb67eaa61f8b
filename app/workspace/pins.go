package workspace

import (
	"maps"
	"slices"
	"strings"

	"peel/app/lesson"
	"peel/app/runner"
)

func init() { register(TogglePin{}, AskPinName{}) }

// pins holds the result that later ones are shown beside, for each lesson by its
// ID. Undo keeps old ones, so the map and its pins are replaced, never written to.
type pins map[string]*lesson.Pinned

// pin returns the lesson's pin, or nil.
func (w *Workspace) pin() *lesson.Pinned { return w.pins[w.lesson().ID] }

// setPin gives a lesson a pin, or takes it away for nil.
func (w *Workspace) setPin(l *lesson.Lesson, pin *lesson.Pinned) {
	w.pins = maps.Clone(w.pins)
	w.pins[l.ID] = pin
	if pin == nil {
		delete(w.pins, l.ID)
	}
}

// storedPins returns every pin, in the form to save.
func (w *Workspace) storedPins() (stored []lesson.Pin) {
	for _, id := range slices.Sorted(maps.Keys(w.pins)) {
		stored = append(stored, w.pins[id].Pin())
	}
	return stored
}

// restorePin gives a saved pin back to its lesson.
func (w *Workspace) restorePin(stored lesson.Pin) error {
	pin, err := stored.Open(w.config.Course)
	if err == nil {
		w.setPin(pin.Request.Lesson, &pin)
	}
	return err
}

// PinView says whether the lesson has a pin, and what that is called.
type PinView struct {
	Pinned bool
	Name   string
}

func (w *Workspace) pinView() PinView {
	pin := w.pin()
	if pin == nil {
		return PinView{}
	}
	return PinView{Pinned: true, Name: pin.Label(w.request())}
}

// deskDress is how the page on show is exported.
func (w *Workspace) deskDress() runner.Dress {
	result := w.result()
	if result == nil {
		return runner.Dress{}
	}
	return runner.Dress{Pinned: result.Pinned, Withheld: w.withholds()}
}

// TogglePin pins the result on show, or takes the lesson's pin away.
type TogglePin struct{}

func (TogglePin) apply(w *Workspace) {
	result := w.result()
	switch {
	case w.pin() != nil:
		w.setPin(w.lesson(), nil)
	case result != nil:
		pin := &lesson.Pinned{Request: result.Request}
		playback := result.Playback
		if !playback.Playing && playback.Index < playback.Count-1 {
			pin.Frame = playback.Index + 1
		}
		w.setPin(w.lesson(), pin)
	}
}

// AskPinName asks for a name for the lesson's pin. An empty one lets Peel choose.
type AskPinName struct{}

func (AskPinName) apply(w *Workspace) {
	pin := w.pin()
	if pin == nil {
		return
	}
	question := Question{
		Kind:    TextEntry,
		Title:   "Name the pin",
		Text:    "Name",
		Initial: pin.Label(w.request()),
	}
	w.ask(question, func(name string) {
		named := *pin
		named.Name = strings.TrimSpace(name)
		w.setPin(pin.Request.Lesson, &named)
	})
}
