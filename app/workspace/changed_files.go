package workspace

import (
	"slices"

	"peel/app/lesson"
)

// followChangedFiles takes up files that were overwritten on disk, so that every view gives the new
// one's answer. Most intents come too often to look at more than the first few that are selected.
func (w *Workspace) followChangedFiles(intent Intent) {
	s := &w.selection
	most := lesson.SmallPool
	switch intent.(type) {
	case Visit, PickPhoto, SelectOwnPhotos, ComparePhotos, OpenCompared, SweepLesson:
		most = len(s.photos) + len(s.sounds)
		w.includePhotos(current(w.library.own, len(w.library.own)))
	}
	s.sounds = current(s.sounds, most)
	photos := current(s.photos, most)
	if !slices.Equal(photos, s.photos) {
		s.photos = photos
		w.includePhotos(photos)
	}
}

// current returns the inputs with the first few as their files are now. It copies them only if one has changed.
func current(inputs []lesson.Input, most int) []lesson.Input {
	first := inputs[:min(most, len(inputs))]
	outdated := func(in lesson.Input) bool { return in.Current() != in }
	if !slices.ContainsFunc(first, outdated) {
		return inputs
	}
	inputs = slices.Clone(inputs)
	for i, in := range first {
		inputs[i] = in.Current()
	}
	return inputs
}
