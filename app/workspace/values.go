package workspace

import (
	"maps"

	"peel/app/lesson"
)

func init() { register(ResetAll{}, NewSeed{}) }

// values is what the user has set.
type values struct {
	// byLesson holds each lesson's settings, by its ID.
	byLesson map[string]lesson.Settings
	seed     uint64
	// dragging is true between the first change of a drag and its last.
	dragging bool
}

func newValues() values {
	return values{byLesson: map[string]lesson.Settings{}, seed: lesson.DefaultSeed}
}

func (w *Workspace) settings() lesson.Settings { return w.values.byLesson[w.lesson().ID] }

// request returns everything that decides the result on show.
func (w *Workspace) request() lesson.Request {
	return lesson.Request{
		Lesson:   w.lesson(),
		Inputs:   w.selection.inputs(w.lesson()),
		Seed:     w.values.seed,
		Settings: w.settings(),
	}
}

// adopt takes on a saved view. One without inputs keeps the selection.
func (w *Workspace) adopt(r lesson.Request) {
	if r.Lesson.TakesPhotos() {
		w.includePhotos(r.Inputs)
	}
	w.visit(r.Lesson)
	w.adoptInputs(r)
	w.edit(r.Settings, r.Seed, false)
}

// edit changes the settings or the seed.
func (w *Workspace) edit(settings lesson.Settings, seed uint64, dragging bool) {
	v := &w.values
	changed := seed != v.seed || !maps.Equal(settings, w.settings())
	v.dragging = dragging && (changed || v.dragging)
	v.byLesson[w.lesson().ID] = settings
	v.seed = seed
}

// set gives one of the lesson's parameters a value.
func (w *Workspace) set(p *lesson.Param, value lesson.Value, dragging bool) {
	settings := w.settings()
	if value != settings.Get(p) {
		settings = w.lesson().Change(settings, p, value)
	}
	w.edit(settings, w.values.seed, dragging)
}

// reset gives one of the lesson's parameters its default.
func (w *Workspace) reset(p *lesson.Param, dragging bool) {
	w.edit(w.settings().Without(p.Name), w.values.seed, dragging)
}

// ResetAll gives the lesson its defaults, and stays on the page.
type ResetAll struct{}

func (ResetAll) apply(w *Workspace) {
	kept := lesson.Settings{}
	if page, set := w.settings()[lesson.PageParam]; set {
		kept[lesson.PageParam] = page
	}
	w.edit(kept, lesson.DefaultSeed, false)
}

// NewSeed runs the lesson again with other random numbers.
type NewSeed struct{}

func (NewSeed) apply(w *Workspace) { w.edit(w.settings(), w.values.seed+1, false) }
