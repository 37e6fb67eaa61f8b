package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"peel/app/input"
	"peel/app/lesson"
)

func init() { register(ClearRecent{}) }

const mostRecent = 12

func (s *session) noteRecent(path string) {
	others := slices.DeleteFunc(slices.Clone(s.recent), func(old Option) bool { return old.ID == path })
	label := filepath.Base(path) + "  (" + filepath.Base(filepath.Dir(path)) + ")"
	s.recent = slices.Insert(others, 0, Option{ID: path, Label: label})
	s.recent = s.recent[:min(len(s.recent), mostRecent)]
}

// noteOpened lists under Open Recent what the user named, unless that was a heap of single files.
func (w *Workspace) noteOpened(paths []string) {
	const heap = 4
	if len(paths) >= heap {
		return
	}
	for _, path := range paths {
		if _, err := input.Files.Stat(path); err == nil {
			w.session.noteRecent(path)
		}
	}
}

// openedFolderOf returns the innermost recent folder that holds all of several inputs, or "".
func (w *Workspace) openedFolderOf(inputs []lesson.Input) (folder string) {
	for _, opened := range w.session.recent {
		outside := func(in lesson.Input) bool {
			return !strings.HasPrefix(string(in.Ref), opened.ID+string(filepath.Separator))
		}
		if len(inputs) > 1 && len(opened.ID) > len(folder) && !slices.ContainsFunc(inputs, outside) {
			folder = opened.ID
		}
	}
	return folder
}

// ClearRecent empties the list of what was opened.
type ClearRecent struct{}

func (ClearRecent) apply(w *Workspace) { w.session.recent = nil }
