// Package workspace holds all that the user has chosen and done, and needs no
// window. A shell sends it intents and shows the view that it returns. Both are
// plain data, which can cross to another thread or process as JSON.
//
// Each file is one topic: its intents, its state and its part of the view. An
// intent only changes state; the picture and the view follow by themselves.
//
// A workspace belongs to one goroutine. Only the functions given to
// Workspace.background run elsewhere, and they report back through Workspace.later.
package workspace

import (
	"context"
	"image"
	"sync"

	"peel/app/experiment"
	"peel/app/export"
	"peel/app/lesson"
	"peel/app/runner"
	"peel/app/store"
)

const cacheBytes = 96 << 20

// Config is what a workspace needs from its shell.
type Config struct {
	Course  lesson.Course
	Columns []experiment.Column
	// Store keeps the session for the next start, and an unsaved tour safe from a crash.
	Store store.Store
	// Site is zero unless the shell is a web page.
	Site Site
	// Thumbnail, if set, returns a built-in photo's thumbnail ready-made, so that the photo need not be read.
	Thumbnail func(lesson.Input) (*image.RGBA, error)
	// Later is called from any goroutine when background work has news. The shell
	// must call update on the workspace's goroutine, in order, and show its view.
	Later func(update func() View)
}

// Workspace is one user's session.
type Workspace struct {
	config  Config
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	cache   *lesson.Cache
	runner  *runner.Runner

	navigation  navigation
	values      values
	fields      fields
	history     history
	selection   selection
	library     library
	stage       stage
	pins        pins
	explanation explanation
	search      search
	tour        openTour
	worksheet   worksheet
	podium      podium
	questions   questions
	session     session
	photoStudy  *photoStudy
	sweeps      savedSweeps
	tasks       []*task
	// quitWhenWritten is true while quitting waits for a file.
	quitWhenWritten bool
	// presentation and comparison are nil unless they are on show.
	presentation *presentation
	comparison   *comparison
	// marking is nil unless submissions are open.
	marking *marking
	// reportPages are those chosen for the last report.
	reportPages []export.ReportPage
	// effects wait here for the next view.
	effects Effects
}

// New returns a workspace. It draws nothing until it is sent Start and Resize.
func New(config Config) *Workspace {
	w := &Workspace{
		config:     config,
		cache:      lesson.NewCache(cacheBytes),
		navigation: newNavigation(config.Course),
		values:     newValues(),
		fields:     newFields(config.Course),
		selection:  newSelection(),
		library:    newLibrary(),
		pins:       pins{},
		photoStudy: newPhotoStudy(config.Columns),
		sweeps:     savedSweeps{},
	}
	w.ctx, w.cancel = context.WithCancel(context.Background())
	w.runner = runner.NewRunner(w.cache, func(frame *runner.Frame) {
		w.later(func() { w.receive(frame) })
	})
	w.tour = w.newOpenTour()
	return w
}

// Do carries out an intent, and returns the view. Slow work goes on in the background.
func (w *Workspace) Do(intent Intent) View {
	w.followChangedFiles(intent)
	w.undoably(func() { intent.apply(w) })
	w.keepSessionSoon()
	return w.publish()
}

// Close ends all background work, and keeps the session for the next start.
func (w *Workspace) Close() {
	w.cancel()
	w.stopMarking()
	w.closeSession()
	w.tour.Close()
	w.runner.Close()
	w.workers.Wait()
}

// publish starts whatever work the state calls for, and returns its view.
func (w *Workspace) publish() View {
	w.followChosenStep()
	w.orderPicture()
	w.keepTime()
	w.loadScrambledThumbnail()
	w.previewSteps()
	w.followStrip()
	view := w.view()
	w.effects = Effects{}
	return view
}

// background runs work on another goroutine, where it must not touch the state.
func (w *Workspace) background(work func()) { w.workers.Go(work) }

// later lets background work change the state.
func (w *Workspace) later(change func()) {
	if w.ctx.Err() != nil {
		return
	}
	w.config.Later(func() View {
		w.undoably(change)
		return w.publish()
	})
}

// inRange reports whether an index from a shell, which may be outdated, can be used.
func inRange[T any](index int, items []T) bool { return index >= 0 && index < len(items) }
