package workspace

import (
	"maps"

	"peel/app/lesson"
)

func init() { register(Undo{}, Redo{}) }

const mostUndos = 500

// moment is what undo restores.
type moment struct {
	lesson    *lesson.Lesson
	settings  map[string]lesson.Settings
	seed      uint64
	selection selection
	pins      pins
	tour      tourMoment
	// folders are the strip's, so that photos that come back are in their groups again.
	folders map[string]string
}

func (w *Workspace) moment() moment {
	return moment{
		lesson:    w.lesson(),
		settings:  maps.Clone(w.values.byLesson),
		seed:      w.values.seed,
		selection: w.selection,
		pins:      w.pins,
		tour:      w.tour.moment(),
		folders:   w.library.folders,
	}
}

// sameChoices reports whether two moments differ only in the lesson and pages on show.
func (m moment) sameChoices(other moment) bool {
	sameInputs := m.selection.sameInputs(&other.selection)
	sameValues := m.seed == other.seed && m.holdsValuesOf(other) && other.holdsValuesOf(m)
	return sameInputs && sameValues && maps.Equal(m.pins, other.pins) && m.tour.revision == other.tour.revision
}

func (m moment) holdsValuesOf(other moment) bool {
	for id, settings := range other.settings {
		for name, value := range settings {
			own, set := m.settings[id][name]
			if name != lesson.PageParam && (!set || own != value) {
				return false
			}
		}
	}
	return true
}

// change is one step to undo: the moment to go back to, and the lesson in which the step ended.
type change struct {
	before moment
	endsIn *lesson.Lesson
}

// history holds the changes before and after this moment, the nearest last.
type history struct {
	done   []change
	undone []change
	// travelled is set by Undo and Redo, which are not changes themselves.
	travelled bool
}

// undoably makes whatever act changes one step to undo. So is a whole drag.
func (w *Workspace) undoably(act func()) {
	h := &w.history
	before := w.moment()
	continues := w.values.dragging || !w.stage.started
	h.travelled = false
	act()
	w.followStudent()
	if continues || h.travelled || before.sameChoices(w.moment()) {
		return
	}
	oldest := max(len(h.done)-mostUndos, 0)
	h.done = append(h.done[oldest:], change{before: before, endsIn: w.lesson()})
	h.undone = nil
}

// travel takes back the last change of from, and keeps in to the way forward again.
func (w *Workspace) travel(from, to *[]change) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	step := (*from)[last]
	*from = (*from)[:last]
	w.history.travelled = true
	w.visit(step.endsIn)
	*to = append(*to, change{before: w.moment(), endsIn: step.before.lesson})
	w.goBackTo(step.before)
}

func (w *Workspace) goBackTo(m moment) {
	w.visit(m.lesson)
	w.values.byLesson = m.settings
	w.values.seed = m.seed
	w.pins = m.pins
	w.tour.goBackTo(m.tour)
	w.selection = m.selection
	w.includePhotos(m.selection.photos)
	w.library.recallGroups(m.folders)
}

// Undo takes back the last change of values, selection, pins or the tour, in whichever lesson it was made.
type Undo struct{}

func (Undo) apply(w *Workspace) { w.travel(&w.history.done, &w.history.undone) }

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(w *Workspace) { w.travel(&w.history.undone, &w.history.done) }
