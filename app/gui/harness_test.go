package gui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"peel/app/collection"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

// desk drives a window from the test's goroutine, which stands in for the UI thread.
type desk struct {
	*Window
	t     testing.TB
	queue chan func()
}

func newDesk(t testing.TB, course lesson.Course) desk {
	app, queue := test.NewTempApp(t), make(chan func(), 1<<16)
	before := goleak.IgnoreCurrent()
	columns := []collection.Column{
		{Title: "Mean", Lesson: lessontest.Mean, Value: "mean"},
		{Title: "Count", Lesson: lessontest.Count, Value: "count"},
	}
	d := desk{newWindow(app, Config{Course: course, Columns: columns}, t.TempDir(), func(f func()) {
		queue <- f
	}), t, queue}
	t.Cleanup(func() {
		d.stop()
		goleak.VerifyNone(t, before)
	})
	d.start(nil, nil)
	return d
}

func (d desk) until(what string, done func() bool) {
	d.t.Helper()
	for timeout := time.After(5 * time.Minute); !done(); {
		select {
		case f := <-d.queue:
			f()
		case <-timeout:
			d.t.Fatalf("never saw %s; the view says %q and the dialog %q", what, d.answer(), d.dialogText())
		}
	}
}

// settle waits for the finished picture of the current state.
func (d desk) settle() {
	d.t.Helper()
	d.until("a settled view", func() bool {
		if d.stage.frame == nil || len(d.tasks.running) > 0 {
			return false
		}
		_, latest := d.runner.Status(d.stage.frame)
		return latest && (!d.stage.frame.Playback.Playing || d.page().Animated)
	})
}

func (d desk) answer() string {
	if d.stage.frame == nil {
		return ""
	}
	return fmt.Sprint(d.stage.frame.Drawing.Sheet.Lead, d.stage.frame.Err)
}

func (d desk) expect(answer string) {
	d.t.Helper()
	d.settle()
	if !strings.Contains(d.answer(), answer) {
		d.t.Fatalf("the view says %q, want %q", d.answer(), answer)
	}
}

func (d desk) dialogText() (text string) {
	top := d.window.Canvas().Overlays().Top()
	if top != nil {
		for _, object := range test.LaidOutObjects(top) {
			if label, ok := object.(*widget.Label); ok {
				text += label.Text + "\n"
			}
		}
	}
	return text
}

func (d desk) drop(paths ...string) {
	var uris []fyne.URI
	for _, path := range paths {
		uris = append(uris, storage.NewFileURI(path))
	}
	d.dropped(uris)
	d.settle()
}

func (d desk) press(key fyne.KeyName) {
	focused := d.window.Canvas().Focused()
	if focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		d.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}

// at returns a place in a figure on show, in fractions of its data area from the top left.
func (d desk) at(figure int, across, down float32) fyne.Position {
	data := d.stage.view.Frames()[figure].Data
	return fyne.NewPos(
		float32(data.Min.X)+across*float32(data.Size().X),
		d.stage.view.Size().Height-float32(data.Max.Y)+down*float32(data.Size().Y),
	)
}

func dragTo(object fyne.Draggable, from, to fyne.Position) {
	object.Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to},
		Dragged:    fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
}
