package workspace

import "peel/app/lesson"

func init() { register(Undo{}, Redo{}) }

const mostUndos = 500

// moment is what undo restores.
type moment struct {
	lesson   *lesson.Lesson
	settings lesson.Settings
	seed     uint64
}

func (w *Workspace) moment() moment {
	return moment{lesson: w.lesson(), settings: w.settings(), seed: w.values.seed}
}

// history holds the moments before and after this one, the nearest last.
type history struct {
	done   []moment
	undone []moment
}

// record keeps the moment before a change.
func (h *history) record(before moment) {
	oldest := max(len(h.done)-mostUndos, 0)
	h.done = append(h.done[oldest:], before)
	h.undone = nil
}

// travel restores the last moment of from, and keeps in to the one that it replaces.
func (w *Workspace) travel(from, to *[]moment) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	target := (*from)[last]
	*from = (*from)[:last]
	w.visit(target.lesson)
	*to = append(*to, w.moment())
	w.values.byLesson[target.lesson.ID] = target.settings
	w.values.seed = target.seed
}

// Undo takes back the last change of values, in whichever lesson it was made.
type Undo struct{}

func (Undo) apply(w *Workspace) { w.travel(&w.history.done, &w.history.undone) }

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(w *Workspace) { w.travel(&w.history.undone, &w.history.done) }
