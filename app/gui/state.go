package gui

import (
	"maps"
	"slices"

	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/lesson"
)

// view is what undo restores.
type view struct {
	lesson   *lesson.Lesson
	settings lesson.Settings
	seed     uint64
}

// state is what the user has chosen. It knows no widget.
type state struct {
	lesson *lesson.Lesson
	// settings holds each lesson's values, by its ID.
	settings map[string]lesson.Settings
	seed     uint64
	photos   []lesson.Input
	sounds   []lesson.Input
	// poolSelection makes pool lessons learn from photos instead of the built-in set.
	poolSelection bool

	undone, done []view
	// dragging is true between the first change of a drag and its last.
	dragging bool
}

func (s *state) view() view { return view{s.lesson, s.settings[s.lesson.ID], s.seed} }

func (s *state) inputs(l *lesson.Lesson) []lesson.Input {
	switch {
	case l.Medium == input.Sound:
		return s.sounds
	case l.Medium == input.None, l.Count == lesson.Many && !s.poolSelection:
		return nil
	}
	return s.photos
}

func (s *state) request() lesson.Request {
	return lesson.Request{Lesson: s.lesson, Inputs: s.inputs(s.lesson), Seed: s.seed, Settings: s.settings[s.lesson.ID]}
}

func (s *state) page() lesson.PageInfo { return s.lesson.Page(s.settings[s.lesson.ID]) }

// edit changes the values or the seed. A whole drag is one step to undo.
func (s *state) edit(settings lesson.Settings, seed uint64, dragging bool) {
	const mostUndos = 500
	before := s.view()
	changed := seed != before.seed || !maps.Equal(settings, before.settings)
	if changed && !s.dragging {
		s.done, s.undone = append(s.done[max(len(s.done)-mostUndos, 0):], before), nil
	}
	s.dragging = dragging && (changed || s.dragging)
	s.settings[s.lesson.ID], s.seed = settings, seed
}

// travel restores the last view of from, and keeps in to the one that it replaces.
func (s *state) travel(from, to *[]view) {
	n := len(*from)
	if n > 0 {
		v := (*from)[n-1]
		s.lesson = v.lesson
		*from, *to = (*from)[:n-1], append(*to, s.view())
		s.settings[v.lesson.ID], s.seed = v.settings, v.seed
	}
}

func (s *state) undo() { s.travel(&s.done, &s.undone) }
func (s *state) redo() { s.travel(&s.undone, &s.done) }

func (s *state) setPage(id string) {
	s.settings[s.lesson.ID] = s.settings[s.lesson.ID].With(lesson.PageParam, lesson.Value{Text: id})
}

func (s *state) resetAll() {
	kept := lesson.Settings{}
	if page, set := s.settings[s.lesson.ID][lesson.PageParam]; set {
		kept[lesson.PageParam] = page
	}
	s.edit(kept, lesson.DefaultSeed, false)
}

// choose selects photos. A region belongs to the photo it was drawn on, so it is dropped.
func (s *state) choose(photos []lesson.Input) {
	if len(photos) > 0 && len(s.photos) > 0 && photos[0].Original() != s.photos[0].Original() {
		for id, settings := range s.settings {
			s.settings[id] = settings.Without(lesson.Region.Name)
		}
	}
	s.photos = photos
}

// chooseDefault goes back to the built-in photo and the built-in set.
func (s *state) chooseDefault() {
	s.choose([]lesson.Input{{Ref: photo.Default}})
	s.poolSelection = false
}

// adopt takes on a saved view. One without inputs keeps the selection.
func (s *state) adopt(r lesson.Request) {
	s.lesson = r.Lesson
	switch wholeSet := r.Lesson.Count == lesson.Many && slices.Equal(r.Inputs, lesson.BuiltinSet()); {
	case len(r.Inputs) == 0 || r.Lesson.Medium == input.None:
	case r.Lesson.Medium == input.Sound:
		s.sounds = r.Inputs
	case wholeSet:
		s.poolSelection = false
	default:
		s.choose(r.Inputs)
		s.poolSelection = s.poolSelection || r.Lesson.Count == lesson.Many
	}
	s.edit(r.Settings, r.Seed, false)
}
