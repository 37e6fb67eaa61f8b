package workspace

import (
	"context"
	"errors"
	"slices"
	"time"
)

func init() { register(CancelTasks{}) }

// task is long work, such as loading a folder, that the user can watch and cancel.
type task struct {
	title string
	// reported is false until the work first reports progress.
	reported bool
	// writes is true if quitting now would lose a file.
	writes   bool
	fraction float64
	cancel   context.CancelFunc
}

// progressFunc may be called from any goroutine.
type progressFunc = func(done, total int)

// work is a task's part in the background.
type work func(ctx context.Context, progress progressFunc) error

// TasksView is the work in the background, apart from drawing.
type TasksView struct {
	Running int
	// Title names the oldest task that has reported progress. It is "" if there
	// is none, so that quick work shows no bar.
	Title    string
	Fraction float64
}

func (w *Workspace) tasksView() TasksView {
	view := TasksView{Running: len(w.tasks)}
	for _, t := range w.tasks {
		if t.reported {
			view.Title = t.title
			view.Fraction = t.fraction
			break
		}
	}
	return view
}

// runTask does work in the background, and then calls finish, which may change the state.
func (w *Workspace) runTask(title string, do work, finish func(error)) {
	ctx, cancel := context.WithCancel(w.ctx)
	t := &task{title: title, cancel: cancel}
	w.tasks = append(w.tasks, t)
	progress := func(done, total int) {
		w.later(func() {
			t.reported = true
			t.fraction = float64(done) / float64(total)
		})
	}
	w.background(func() {
		defer cancel()
		err := do(ctx, progress)
		w.later(func() {
			w.tasks = slices.DeleteFunc(w.tasks, func(other *task) bool { return other == t })
			finish(err)
			w.keepSessionSoon()
		})
	})
}

// write is runTask for work that makes files, which quitting asks about. It calls written, unless
// that is nil, if all went well.
func (w *Workspace) write(title string, do work, written func()) {
	w.runTask(title, do, func(err error) {
		if !errors.Is(err, context.Canceled) && w.report(err) && written != nil {
			written()
		}
		w.resumeQuitting(err == nil)
	})
	w.tasks[len(w.tasks)-1].writes = true
}

// showIfSlow gives the newest task its bar once it has kept the user waiting, even with no progress to report.
func (w *Workspace) showIfSlow() {
	const noticeable = 150 * time.Millisecond
	t := w.tasks[len(w.tasks)-1]
	w.after(noticeable, func() { t.reported = true })
}

// CancelTasks stops every task.
type CancelTasks struct{}

func (CancelTasks) apply(w *Workspace) {
	for _, t := range w.tasks {
		t.cancel()
	}
}
