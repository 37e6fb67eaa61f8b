package gui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"peel/app/experiment"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
	"peel/app/store"
	"peel/app/workspace"
)

// desk drives a window from the test's goroutine, which stands in for the UI thread.
type desk struct {
	*mainWindow
	t testing.TB
}

func newDesk(t testing.TB, course lesson.Course) desk {
	app := test.NewTempApp(t)
	before := goleak.IgnoreCurrent()
	config := Config{
		Course: course,
		Columns: []experiment.Column{
			{Short: "Mean", Lesson: lessontest.Mean, Value: "mean"},
			{Short: "Count", Lesson: lessontest.Count, Value: "count"},
		},
	}
	d := desk{t: t, mainWindow: newMainWindow(app, config, store.NewFolder(t.TempDir()))}
	t.Cleanup(func() {
		d.stop()
		goleak.VerifyNone(t, before)
	})
	d.start(workspace.Start{})
	return d
}

// view looks at the workspace through an intent that changes nothing.
func (d desk) view() workspace.View { return d.workspace.Do(workspace.TurnPage{}) }

func (d desk) until(what string, done func() bool) {
	d.t.Helper()
	timeout := time.After(5 * time.Minute)
	for !done() {
		select {
		case <-d.news.arrived:
			d.news.run()
		case <-timeout:
			d.t.Fatalf("never saw %s; the view says %q and the dialog %q", what, d.view().Stage.Answer, d.dialogText())
		}
	}
}

// settle waits for the finished picture of the current state.
func (d desk) settle() {
	d.t.Helper()
	d.until("a settled view", func() bool {
		view := d.view()
		return view.Stage.Latest && view.Tasks.Running == 0 && !view.Playback.Playing
	})
}

func (d desk) expect(answer string) {
	d.t.Helper()
	d.settle()
	got := d.view().Stage.Answer
	if !strings.Contains(got, answer) {
		d.t.Fatalf("the view says %q, want %q", got, answer)
	}
}

func (d desk) dialogText() (text string) {
	top := d.window.Canvas().Overlays().Top()
	if top == nil {
		return ""
	}
	for _, object := range test.LaidOutObjects(top) {
		if label, ok := object.(*widget.Label); ok {
			text += label.Text + "\n"
		}
	}
	return text
}

func (d desk) expectDialog(words string) {
	d.t.Helper()
	if !strings.Contains(d.dialogText(), words) {
		d.t.Fatalf("the dialog says %q, want %q", d.dialogText(), words)
	}
}

func (d desk) drop(path string) {
	d.dropped([]fyne.URI{storage.NewFileURI(path)})
	d.settle()
}

func (d desk) press(keys ...fyne.KeyName) {
	canvas := d.window.Canvas()
	for _, key := range keys {
		event := &fyne.KeyEvent{Name: key}
		if canvas.Focused() != nil {
			canvas.Focused().TypedKey(event)
		} else {
			canvas.OnTypedKey()(event)
		}
	}
}

// at returns a place in a figure on show, in fractions of its data area from the top left.
func (d desk) at(figure int, across, down float64) fyne.Position {
	data := d.view().Stage.Figures[figure].Data
	x := data.Min.X + across*(data.Max.X-data.Min.X)
	y := data.Min.Y + down*(data.Max.Y-data.Min.Y)
	size := d.stage.figures.Size()
	return fyne.NewPos(float32(x)*size.Width, float32(y)*size.Height)
}

func dragTo(object fyne.Draggable, from, to fyne.Position) {
	object.Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to},
		Dragged:    fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
}
