package gui

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/widgets"
)

// tasks is the bar that shows long work, such as loading a folder, and cancels it.
type tasks struct {
	w        *Window
	bar      *fyne.Container
	title    *widgets.Text
	progress *widget.ProgressBar
	running  []*task
}

type task struct {
	title    string
	fraction float64
	cancel   context.CancelFunc
}

func newTasks(w *Window) *tasks {
	t := &tasks{
		w:        w,
		title:    widgets.NewText("", theme.ColorNameForeground, fyne.TextAlignCenter, 1),
		progress: widget.NewProgressBar(),
	}
	t.bar = container.NewBorder(
		nil,
		nil,
		container.New(emWidth(14), t.title),
		widgets.NewButton(w.key, "Cancel", theme.CancelIcon(), t.cancel),
		t.progress,
	)
	t.bar.Hide()
	return t
}

// run does work in the background, and then calls finish on the UI thread. The
// bar appears when the work first reports progress, so quick work does not
// move the figures.
func (t *tasks) run(
	title string, work func(ctx context.Context, progress func(done, total int)) error, finish func(error),
) {
	ctx, cancel := context.WithCancel(t.w.ctx)
	own := &task{title: title, fraction: -1, cancel: cancel}
	t.running = append(t.running, own)
	t.w.background(func() {
		defer cancel()
		err := work(ctx, func(done, total int) {
			t.w.do(func() {
				own.fraction = float64(done) / float64(total)
				t.refresh()
			})
		})
		t.w.do(func() {
			t.running = slices.DeleteFunc(t.running, func(other *task) bool { return other == own })
			t.refresh()
			finish(err)
		})
	})
}

// attempt is run for work whose only outcome is a possible error.
func (t *tasks) attempt(title string, work func(ctx context.Context, progress func(done, total int)) error) {
	t.run(title, work, func(err error) {
		if !errors.Is(err, context.Canceled) {
			t.w.report(err)
		}
	})
}

func (t *tasks) cancel() {
	for _, own := range t.running {
		own.cancel()
	}
}

func (t *tasks) refresh() {
	i := slices.IndexFunc(t.running, func(own *task) bool { return own.fraction >= 0 })
	if i >= 0 {
		t.title.SetText(t.running[i].title)
		t.progress.SetValue(t.running[i].fraction)
	}
	if setVisible(t.bar, i >= 0) {
		t.w.content.Refresh()
	}
}
