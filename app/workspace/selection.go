package workspace

import (
	"slices"

	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/lesson"
)

func init() { register(PickPhoto{}, SelectOwnPhotos{}, SelectDefault{}, ChooseSource{}) }

// selection is what the lessons work on. Its slices are replaced, never written to.
type selection struct {
	// photos is never empty.
	photos []lesson.Input
	sounds []lesson.Input
	// pooled makes lessons that take many photos learn from these, not from the built-in set.
	pooled bool
	// anchor is the place in the strip from which a range is picked.
	anchor int
	// loan is set while a step's inputs stand in for the user's.
	loan *loan
}

// loan is what the user had selected before a step named its own inputs.
type loan struct {
	// own has no photos once the user has chosen others.
	own selection
	// sounds are the step's. Any others are the user's choice since.
	sounds []lesson.Input
}

// own returns the selection as it would be had no step named its inputs.
func (s *selection) own() *selection {
	own := *s
	own.loan = nil
	if s.loan == nil {
		return &own
	}
	if s.loan.own.photos != nil {
		own.photos = s.loan.own.photos
		own.pooled = s.loan.own.pooled
	}
	if slices.Equal(s.sounds, s.loan.sounds) {
		own.sounds = s.loan.own.sounds
	}
	return &own
}

// adoptStep takes on a step's view. Its inputs last until the next step's view.
func (w *Workspace) adoptStep(r lesson.Request) {
	own := *w.selection.own()
	w.selectPhotos(own.photos)
	w.selection = own
	w.adopt(r)
	if len(r.Inputs) > 0 {
		w.selection.loan = &loan{own: own, sounds: w.selection.sounds}
	}
}

func newSelection() selection { return selection{photos: defaultPhotos()} }

func defaultPhotos() []lesson.Input { return []lesson.Input{{Ref: photo.Default}} }

func (s *selection) inputs(l *lesson.Lesson) []lesson.Input {
	switch {
	case l.Medium == input.Sound:
		return s.sounds
	case l.Medium == input.None, l.Count == lesson.Many && !s.pooled:
		return nil
	}
	return s.photos
}

func (s *selection) sameInputs(other *selection) bool {
	return s.pooled == other.pooled && slices.Equal(s.photos, other.photos) && slices.Equal(s.sounds, other.sounds)
}

// selectPhotos takes one or more photos. A region belongs to the photo it was drawn on, so it is dropped.
func (w *Workspace) selectPhotos(photos []lesson.Input) {
	if photos[0].Original() != w.selection.photos[0].Original() {
		for id, settings := range w.values.byLesson {
			w.values.byLesson[id] = settings.Without(lesson.Region.Name)
		}
	}
	w.selection.photos = photos
	if w.selection.loan != nil {
		kept := *w.selection.loan
		kept.own.photos = nil
		w.selection.loan = &kept
	}
}

// selectForLesson is selectPhotos, after which a lesson on show that takes many learns from them.
func (w *Workspace) selectForLesson(photos []lesson.Input) {
	w.selectPhotos(photos)
	if w.lesson().Count == lesson.Many {
		w.selection.pooled = true
	}
}

// adoptInputs selects the inputs of a saved view, whose lesson is on show.
func (w *Workspace) adoptInputs(r lesson.Request) {
	switch {
	case len(r.Inputs) == 0 || r.Lesson.Medium == input.None:
	case r.Lesson.Medium == input.Sound:
		w.selection.sounds = r.Inputs
	case r.Lesson.Count == lesson.Many && slices.Equal(r.Inputs, lesson.BuiltinSet()):
		w.selection.pooled = false
	default:
		w.selectForLesson(r.Inputs)
	}
}

// Pick is the way a thumbnail is chosen.
type Pick string

// The picks.
const (
	PickOnly   Pick = ""       // it alone
	PickToggle Pick = "toggle" // add or remove it
	PickRange  Pick = "range"  // everything from the last pick to it
)

// PickPhoto selects by a thumbnail's ID. A control is always selected alone.
type PickPhoto struct {
	Photo string
	How   Pick
}

func (i PickPhoto) apply(w *Workspace) {
	controls := w.controls()
	control := indexOfPhoto(controls, i.Photo)
	if control >= 0 {
		w.selectForLesson(controls[control : control+1])
		return
	}
	all := w.library.all()
	at := indexOfPhoto(all, i.Photo)
	if at < 0 {
		return
	}
	switch i.How {
	case PickRange:
		anchor := min(w.selection.anchor, len(all)-1)
		w.selectForLesson(all[min(at, anchor) : max(at, anchor)+1])
		return
	case PickToggle:
		w.selectForLesson(toggled(w.selection.photos, all[at]))
	default:
		w.selectForLesson(all[at : at+1])
	}
	w.selection.anchor = at
}

// toggled returns the photos with one added or taken out. The last one stays.
func toggled(photos []lesson.Input, in lesson.Input) []lesson.Input {
	at := slices.Index(photos, in)
	switch {
	case at < 0:
		return append(slices.Clip(photos), in)
	case len(photos) > 1:
		return slices.Concat(photos[:at], photos[at+1:])
	}
	return photos
}

// SelectOwnPhotos selects all of the user's photos, or else the built-in ones.
type SelectOwnPhotos struct{}

func (SelectOwnPhotos) apply(w *Workspace) {
	photos := slices.Clone(w.library.own)
	if len(photos) == 0 {
		photos = lesson.BuiltinSet()
	}
	w.selectForLesson(photos)
}

// SelectDefault goes back to the built-in photo and the built-in set.
type SelectDefault struct{}

func (SelectDefault) apply(w *Workspace) {
	w.selectPhotos(defaultPhotos())
	w.selection.pooled = false
}

// The IDs of the sources.
const (
	builtinSource  = "builtin"
	selectedSource = "selected"
	openedSource   = "open"
)

// SourceView is what a lesson that takes sounds, or many photos, can learn from.
type SourceView struct{ List }

func (w *Workspace) sourceView() *SourceView {
	s := &w.selection
	view := new(SourceView)
	switch {
	case w.lesson().Medium == input.Sound:
		view.add(builtinSource, "The built-in speech", true)
		view.add(openedSource, "Open a sound…", false)
		if s.sounds != nil {
			view.add(selectedSource, lesson.AnySounds.InputsName(s.sounds), true)
		}
	case w.lesson().Count == lesson.Many:
		view.add(builtinSource, "The built-in set", true)
		view.add(selectedSource, "My selection", s.pooled)
	default:
		return nil
	}
	return view
}

// ChooseSource takes one of the SourceView's options.
type ChooseSource struct{ Source string }

func (i ChooseSource) apply(w *Workspace) {
	if w.lesson().Medium != input.Sound {
		w.selection.pooled = i.Source == selectedSource
		return
	}
	if i.Source != selectedSource {
		w.selection.sounds = nil
	}
	if i.Source == openedSource {
		AskToOpen{}.apply(w)
	}
}
