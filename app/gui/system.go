package gui

import (
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"peel/app/gui/native"
	"peel/app/workspace"
	"peel/widgets"
)

// softMemoryLimit makes the collector work harder before the heap doubles.
const softMemoryLimit = 240 << 20

// system hands images and sounds to the desktop, which may be slow to take them.
type system struct {
	app  fyne.App
	send widgets.Send
	// do runs a function on the UI thread.
	do      func(func())
	workers sync.WaitGroup
	// folders hold the sounds played so far, and go when Peel does.
	folders     []string
	memoryLimit int64
}

func newSystem(app fyne.App, send widgets.Send, do func(func())) *system {
	return &system{app: app, send: send, do: do}
}

func (s *system) close() {
	s.workers.Wait()
	for _, folder := range s.folders {
		_ = os.RemoveAll(folder) // The window is gone, so there is nowhere to report it.
	}
}

// attempt does work off the UI thread, and tells the user if it fails.
func (s *system) attempt(work func() error) {
	s.workers.Go(func() {
		if err := work(); err != nil {
			s.do(func() { s.send(workspace.Complain{Problem: err.Error()}) })
		}
	})
}

// allowMemory lifts the soft limit while a task runs. A report's live heap is
// above it, and the collector would then never rest.
func (s *system) allowMemory(busy bool) {
	limit := int64(softMemoryLimit)
	if busy {
		limit = math.MaxInt64
	}
	if limit != s.memoryLimit {
		s.memoryLimit = limit
		debug.SetMemoryLimit(limit)
	}
}

func (s *system) copyImage(png []byte) {
	native.BeforeCopying()
	s.attempt(func() error {
		if err := native.CopyPNG(png); err != nil {
			return fmt.Errorf("cannot copy the image: %w", err)
		}
		return nil
	})
}

func (s *system) paste() {
	s.attempt(func() error {
		text, picture, err := native.Paste()
		if err != nil {
			return fmt.Errorf("cannot paste: %w", err)
		}
		s.do(func() { s.send(workspace.Paste{Text: text, Picture: picture}) })
		return nil
	})
}

// play opens a sound in the system's player, from a private folder.
func (s *system) play(sound workspace.Sound) {
	folder, err := os.MkdirTemp("", "peel-")
	if err != nil {
		s.send(workspace.Complain{Problem: err.Error()})
		return
	}
	s.folders = append(s.folders, folder)
	path := filepath.Join(folder, sound.Name+".wav")
	s.attempt(func() error {
		if err := os.WriteFile(path, sound.WAV, 0o600); err != nil {
			return err
		}
		rooted := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
		return s.app.OpenURL(&url.URL{Scheme: "file", Path: rooted})
	})
}
