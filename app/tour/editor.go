package tour

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"peel/app/export"
	"peel/app/lesson"
)

// Editor holds the tour being made. Every change is also written to a draft, so
// that a crash loses nothing.
type Editor struct {
	Tour Tour
	// Path is the tour's file, or "" if it has none yet.
	Path    string
	Unsaved bool

	course lesson.Course
	draft  string
}

// NewEditor returns an editor that keeps its draft in a folder. If a draft was
// left there, the editor starts with it, unsaved.
func NewEditor(course lesson.Course, drafts string) (*Editor, error) {
	e := &Editor{course: course, draft: filepath.Join(drafts, fmt.Sprintf("%d%s", time.Now().UnixNano(), Extension))}
	entries, _ := os.ReadDir(drafts) // There is no folder until the first draft.
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !IsFile(entry.Name()) })
	if len(entries) == 0 {
		return e, nil
	}
	left := filepath.Join(drafts, entries[len(entries)-1].Name())
	recovered, err := Open(left, course)
	if err != nil {
		return e, fmt.Errorf("cannot recover the unsaved tour in %s: %w", drafts, err)
	}
	e.Tour, e.Unsaved = recovered, true
	return e, os.Rename(left, e.draft)
}

// Change replaces the steps by what edit makes of a copy. The change holds even
// if writing the draft fails.
func (e *Editor) Change(edit func([]Step) []Step) error {
	e.Tour.Steps, e.Unsaved = edit(slices.Clone(e.Tour.Steps)), true
	if err := os.MkdirAll(filepath.Dir(e.draft), 0o700); err != nil {
		return err
	}
	return e.Tour.Save(e.draft, e.course, nil)
}

// Save writes the tour to a file, which becomes its own.
func (e *Editor) Save(path string, guard export.Guard) error {
	if err := e.Tour.Save(path, e.course, guard); err != nil {
		return err
	}
	return e.Replace(e.Tour, path)
}

// Replace starts on another tour, and gives up any unsaved changes.
func (e *Editor) Replace(t Tour, path string) error {
	e.Tour, e.Path, e.Unsaved = t, path, false
	err := os.Remove(e.draft)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
