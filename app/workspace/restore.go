package workspace

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"peel/app/lesson"
	"peel/app/store"
	"peel/app/tour"
)

// restoration brings back what it can of a session, and notes the rest.
type restoration struct {
	*Workspace
	problems []error
	// present remembers which files are there, so that each missing one is named once.
	present map[string]bool
}

// restore starts where the last session ended, and on any draft that a crash left.
func (w *Workspace) restore() {
	if w.session.writer != nil {
		return
	}
	w.session.writer = store.NewWriter(w.config.Store, sessionName, func(err error) {
		w.later(func() { w.report(fmt.Errorf("this session cannot be kept for the next start: %w", err)) })
	})
	r := &restoration{Workspace: w, present: map[string]bool{}}
	recovered, err := w.recoverTour()
	r.note(err)
	saved, err := w.readSession()
	r.note(err)
	if saved != nil {
		r.restoreValues(saved)
		r.restoreInputs(saved)
		r.restorePins(saved.Pins)
		r.restoreComparison(saved.Compare)
		maps.Copy(w.sweeps, saved.Sweeps)
		r.restoreTour(saved.Tour, recovered)
		r.restoreWindow(saved)
	}
	if len(r.problems) > 0 {
		w.tellProblems("Not everything could be restored", errors.Join(r.problems...))
	}
	w.clearUnpacked()
	if !w.restoreWorksheet(saved, recovered) && recovered {
		w.tour.editing = true
		w.tell("Unsaved tour recovered", "Peel closed before your tour was saved. It is open in the editor.")
	}
}

// note reports whether all is well.
func (r *restoration) note(problem error) bool {
	if problem != nil {
		r.problems = append(r.problems, problem)
	}
	return problem == nil
}

// finds reports whether a word names no file, or one that is there.
func (r *restoration) finds(word string) bool {
	present, known := r.present[word]
	if !known {
		present = r.note(tour.CheckFile(word))
		r.present[word] = present
	}
	return present
}

func (r *restoration) misses(in lesson.Input) bool { return !r.finds(string(in.Ref)) }

func (r *restoration) parse(words []string) []lesson.Input {
	inputs, err := lesson.ParseInputs(slices.DeleteFunc(words, func(word string) bool { return word == "" }))
	r.note(err)
	return inputs
}

func (r *restoration) restoreValues(saved *savedSession) {
	r.values.seed = saved.Seed
	l, err := r.config.Course.Find(saved.Lesson)
	if r.note(err) {
		r.visit(l)
	}
	for _, l := range r.config.Course.Lessons() {
		r.values.byLesson[l.ID] = r.settingsOf(l, saved.Values[l.ID])
	}
}

func (r *restoration) settingsOf(l *lesson.Lesson, values map[string]string) (settings lesson.Settings) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p, err := l.Param(name)
		if !r.note(err) || p.NamesFile() && !r.finds(values[name]) {
			continue
		}
		settings, err = l.Set(settings, name, values[name])
		r.note(err)
	}
	return settings
}

func (r *restoration) restoreInputs(saved *savedSession) {
	r.includePhotos(slices.DeleteFunc(r.parse(saved.Photos), r.misses))
	maps.Copy(r.library.folders, saved.Groups)
	r.library.regroup()
	sounds := slices.DeleteFunc(r.parse(saved.Sounds), r.misses)
	if len(sounds) > 0 {
		r.selection.sounds = sounds
	}
	selected := r.parse(saved.Selected)
	if len(selected) == 0 {
		return
	}
	r.selection.photos = selected // So that regions go if their photo has.
	left := slices.DeleteFunc(slices.Clone(selected), r.misses)
	if len(left) == 0 {
		SelectDefault{}.apply(r.Workspace)
		return
	}
	r.includePhotos(left)
	r.selectPhotos(left)
	r.selection.pooled = saved.Pooled
}

func (r *restoration) restorePins(pins []savedPin) {
	for _, pin := range pins {
		if !slices.ContainsFunc(pin.Inputs, func(word string) bool { return !r.finds(word) }) {
			r.note(r.restorePin(lesson.Pin(pin)))
		}
	}
}

func (r *restoration) restoreTour(saved savedTour, recovered bool) {
	if !recovered && saved.File != "" && r.finds(saved.File) {
		opened, file, err := tour.Open(saved.File, r.config.Course)
		if r.note(err) {
			r.replaceTour(opened, file)
		}
	}
	steps := r.tour.steps()
	r.tour.editing = saved.Editing && len(steps) > 0
	if inRange(saved.Chosen, steps) {
		r.tour.chosen = saved.Chosen
	}
}

func (r *restoration) restoreWindow(saved *savedSession) {
	saved.Window.apply(r.Workspace)
	r.effects.Window = r.session.window
	for _, path := range slices.Backward(saved.Recent[:min(len(saved.Recent), mostRecent)]) {
		r.session.noteRecent(path)
	}
}
