package workspace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/store"
)

func init() { register(SizeWindow{}) }

const (
	sessionName    = "session.json"
	sessionVersion = 1
	// sessionDelay is the most that a crash can lose of the session. A tour's draft has no delay.
	sessionDelay = time.Second
)

// savedSession is a stored format: testdata/session1.json must always open.
// Inputs and values are spelled as on the command line.
type savedSession struct {
	Version  int                          `json:"version"`
	Lesson   string                       `json:"lesson"`
	Seed     uint64                       `json:"seed"`
	Values   map[string]map[string]string `json:"values"`
	Photos   []string                     `json:"photos"`
	Groups   map[string]string            `json:"groups"`
	Selected []string                     `json:"selected"`
	Pooled   bool                         `json:"pooled"`
	Sounds   []string                     `json:"sounds"`
	Pins     []savedPin                   `json:"pins"`
	Tour     savedTour                    `json:"tour"`
	Window   SizeWindow                   `json:"window"`
	Recent   []string                     `json:"recent"`
	Compare  savedComparison              `json:"compare"`
	Sweeps   savedSweeps                  `json:"sweeps"`
}

type savedPin struct {
	Name   string            `json:"name"`
	Lesson string            `json:"lesson"`
	Inputs []string          `json:"inputs"`
	Values map[string]string `json:"values"`
	Seed   uint64            `json:"seed"`
	Frame  int               `json:"frame"`
}

type savedTour struct {
	File    string `json:"file"`
	Editing bool   `json:"editing"`
	Chosen  int    `json:"chosen"`
	// Worksheet is true if the student's panel was open.
	Worksheet bool `json:"worksheet"`
}

// session keeps the workspace for the next start.
type session struct {
	// writer is nil until the last session has been restored, which must not be overwritten before.
	writer *store.Writer
	// due runs from a change until it is written. kept is what was written last.
	due    *time.Timer
	kept   []byte
	window SizeWindow
	// recent lists what was opened, the newest first. It is replaced, never written to.
	recent []Option
}

// keepSessionSoon follows anything that may have changed the session.
func (w *Workspace) keepSessionSoon() {
	s := &w.session
	if s.writer == nil || s.due != nil {
		return
	}
	s.due = time.AfterFunc(sessionDelay, func() { w.later(w.keepSession) })
}

func (w *Workspace) keepSession() {
	s := &w.session
	if s.due != nil {
		s.due.Stop()
		s.due = nil
	}
	if s.writer == nil || w.marking != nil { // A student's photos and values are not the instructor's to keep.
		return
	}
	content, err := json.MarshalIndent(w.savedSession().withNames(input.StoredName), "", "\t")
	if !bytes.Equal(content, s.kept) {
		s.kept = content
		s.writer.Put(func() ([]byte, error) { return content, err })
	}
}

func (w *Workspace) closeSession() {
	w.keepSession()
	if w.session.writer != nil {
		w.session.writer.Flush()
	}
}

func (w *Workspace) savedSession() savedSession {
	saved := savedSession{
		Version:  sessionVersion,
		Lesson:   w.lesson().ID,
		Seed:     w.values.seed,
		Values:   map[string]map[string]string{},
		Photos:   lesson.Words(w.library.own),
		Groups:   w.library.folders,
		Selected: lesson.Words(w.selection.photos),
		Pooled:   w.selection.pooled,
		Sounds:   lesson.Words(w.selection.sounds),
		Tour:     savedTour{File: w.tour.File().Path, Editing: w.tour.editing, Chosen: w.tour.chosen},
		Window:   w.session.window,
		Compare:  w.photoStudy.saved(),
		Sweeps:   w.sweeps,
	}
	saved.Tour.Worksheet = w.worksheet.open
	for _, l := range w.config.Course.Lessons() {
		values := spelled(l, w.values.byLesson[l.ID])
		if len(values) > 0 {
			saved.Values[l.ID] = values
		}
	}
	for _, pin := range w.storedPins() {
		saved.Pins = append(saved.Pins, savedPin(pin))
	}
	for _, opened := range w.session.recent {
		saved.Recent = append(saved.Recent, opened.ID)
	}
	return saved
}

// spelled returns the values that are set, as on the command line.
func spelled(l *lesson.Lesson, settings lesson.Settings) map[string]string {
	values := map[string]string{}
	for _, p := range l.Params {
		if value, set := settings[p.Name]; set {
			values[p.Name] = p.Format(value)
		}
	}
	return values
}

// readSession sets aside a session that it cannot read, where the next one would replace it.
func (w *Workspace) readSession() (*savedSession, error) {
	content, err := w.config.Store.Read(sessionName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil //nolint:nilnil // The first start.
	}
	saved := &savedSession{Lesson: w.lesson().ID, Seed: lesson.DefaultSeed}
	if err == nil {
		err = json.Unmarshal(content, saved)
	}
	if err == nil && saved.Version != sessionVersion {
		err = fmt.Errorf("it has format version %d, and this Peel knows version %d", saved.Version, sessionVersion)
	}
	if err != nil {
		_ = w.config.Store.Write(sessionName+".unread", content) // Peel must start even so.
		return nil, fmt.Errorf("the last session could not be read, so Peel starts afresh: %w", err)
	}
	return new(saved.withNames(input.NameOnDisk)), nil
}

// SizeWindow tells the size of the shell's window, in its own units, for the next start.
type SizeWindow struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

func (i SizeWindow) apply(w *Workspace) {
	const smallest, largest = 200, 8000
	if min(i.Width, i.Height) >= smallest && max(i.Width, i.Height) <= largest {
		w.session.window = i
	}
}
