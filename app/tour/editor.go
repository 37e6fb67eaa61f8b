package tour

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"peel/app/export"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/store"
)

// DraftFolder is where a store holds drafts.
const DraftFolder = "drafts"

// Revision is a tour at one moment of its editing. Two are equal if nothing was edited between them.
type Revision struct {
	tour *Tour
	// origin is the tour as it was opened, which all of its revisions share.
	origin *Tour
}

// Editor holds the tour being made. Unsaved changes also go to a draft, so that
// a crash loses nothing. No other window touches that draft while this one runs.
type Editor struct {
	course lesson.Course
	store  store.Store
	failed func(error)

	now Revision
	// saved is the tour that file holds, or nil if that is not known.
	saved *Tour
	file  File

	draftName string
	draft     *store.Writer
}

// NewEditor returns an editor of an empty tour. failed is called, on another goroutine, if drafts cannot be kept.
func NewEditor(course lesson.Course, drafts store.Store, failed func(error)) *Editor {
	e := &Editor{course: course, store: drafts, failed: failed}
	e.useNewDraft()
	e.start(Tour{}, File{})
	return e
}

func (e *Editor) useDraft(name string) {
	e.draftName = name
	e.draft = store.NewWriter(e.store, name, e.failed)
}

func (e *Editor) start(t Tour, file File) {
	e.now = Revision{tour: &t, origin: &t}
	e.saved = &t
	e.file = file
}

// draftFields are the keys by which a draft remembers its file.
func draftFields(file *File) []field {
	return []field{
		{"draft_of", text{&file.Path}},
		{"draft_digest", text{&file.digest}},
	}
}

// Recover starts on the newest draft whose window is gone, and reports whether there was one.
// A draft that cannot be read is set aside, and named in the error.
func (e *Editor) Recover() (recovered bool, err error) {
	for _, name := range slices.Backward(e.store.List(DraftFolder)) {
		if !IsFile(name) || !e.store.Claim(name) {
			continue
		}
		var t Tour
		var file File
		content, failure := e.store.Read(name)
		if failure == nil {
			failure = t.parse(content, draftFields(&file)...)
		}
		if failure == nil {
			file.Path = input.NameOnDisk(file.Path)
			e.useDraft(name)
			e.start(t.resolved(e.course, filepath.Dir(e.store.Path(name))), file)
			e.saved = nil
			return true, err
		}
		if !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, e.setAside(name, content, failure))
		}
		e.store.Release(name)
	}
	return false, err
}

func (e *Editor) setAside(name string, content []byte, cause error) error {
	aside := name + ".damaged"
	if content != nil && e.store.Write(aside, content) == nil && e.store.Remove(name) == nil {
		name = aside
	}
	return fmt.Errorf("cannot recover the unsaved tour in %s: %w", e.store.Path(name), cause)
}

// Tour returns the tour as it is now.
func (e *Editor) Tour() Tour { return *e.now.tour }

// File returns the tour's file. Its Path is "" if there is none yet.
func (e *Editor) File() File { return e.file }

// Unsaved reports whether the tour has changes that its file lacks.
func (e *Editor) Unsaved() bool { return e.now.tour != e.saved }

// Revision returns the moment to which Restore can come back.
func (e *Editor) Revision() Revision { return e.now }

// Holds reports whether a revision is of the tour that is open.
func (e *Editor) Holds(r Revision) bool { return r.origin == e.now.origin }

// Restore goes to another revision, unless that is of a tour that has since been closed.
func (e *Editor) Restore(r Revision) {
	if e.Holds(r) && r != e.now {
		e.now = r
		e.keepDraft()
	}
}

// Change makes a new revision. Its draft is written in the background.
func (e *Editor) Change(t Tour) { e.Restore(Revision{tour: &t, origin: e.now.origin}) }

// Reload makes the file's content a new revision.
func (e *Editor) Reload() error {
	t, file, err := Open(e.file.Path, e.course)
	if err == nil {
		e.saved = &t
		e.file = file
		e.Restore(Revision{tour: &t, origin: e.now.origin})
	}
	return err
}

// Save writes the tour to a file, which becomes its own.
func (e *Editor) Save(path string, guard export.Guard) error {
	file, err := e.Tour().Save(path, e.course, guard)
	if err == nil {
		e.saved = e.now.tour
		e.file = file
		e.keepDraft()
		e.Flush()
	}
	return err
}

// Replace starts on another tour, and gives up any unsaved changes.
func (e *Editor) Replace(t Tour, file File) {
	e.start(t, file)
	e.keepDraft()
	e.Flush()
}

func (e *Editor) keepDraft() {
	if !e.Unsaved() {
		e.draft.Remove()
		return
	}
	e.store.Claim(e.draftName)
	t, file := e.Tour(), e.file
	file.Path = input.StoredName(file.Path)
	e.draft.Put(func() ([]byte, error) { return t.withFiles(e.course, input.StoredName).encode(draftFields(&file)...) })
}

// Flush waits until the draft is up to date.
func (e *Editor) Flush() { e.draft.Flush() }

// Close leaves any draft for the next editor to recover.
func (e *Editor) Close() {
	e.Flush()
	e.store.Release(e.draftName)
}
