package gui

import (
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"peel/app/lesson/lessontest"
	"peel/app/lessons"
	"peel/app/workspace"
	"peel/widgets"
)

// These tests are of the wiring. What the intents do is tested on the workspace.

func TestADropReachesTheTitleAndAFailedOneADialog(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.drop(lessontest.Photo(t, filepath.Join(t.TempDir(), "100% #1.png"), 153))
	d.expect("mean 0.60")
	d.drop("https://example.org/cat.jpg")
	d.expectDialog("save the image first")
	d.press(fyne.KeyEscape)
	if d.window.Title() != "100% #1.png – Peel" || d.dialogText() != "" || d.view().Questions != nil {
		t.Errorf("the title is %q, under %q", d.window.Title(), d.dialogText())
	}
}

func TestThePictureIsShownPixelForPixel(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.window.Resize(fyne.NewSize(1100.3, 800.4))
	d.settle()
	parts := test.LaidOutObjects(d.stage.figures)
	first := slices.IndexFunc(parts, func(part fyne.CanvasObject) bool {
		_, isImage := part.(*canvas.Image)
		return isImage
	})
	picture := parts[first].(*canvas.Image)
	pixels := picture.Image.Bounds().Size()
	if picture.Size() != fyne.NewSize(float32(pixels.X), float32(pixels.Y)) {
		t.Errorf("%v pixels are stretched to %v", pixels, picture.Size())
	}
}

// ownWidgets lists Peel's widgets in an object. LaidOutObjects makes Fyne's own parts anew on each call.
func ownWidgets(object fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(test.LaidOutObjects(object), func(part fyne.CanvasObject) bool {
		return reflect.TypeOf(part).Elem().PkgPath() != "peel/widgets"
	})
}

func TestASliderTakesADragAndKeysAndMakesNoWidget(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	before := ownWidgets(d.sidebar.content)
	slider := d.sidebar.rows["mean/gain"].Slider
	dragTo(slider, fyne.Position{}, fyne.NewPos(slider.Size().Width/2, 0))
	d.expect("gain 5,")
	d.expect("preview true")
	slider.DragEnd()
	d.expect("preview false")
	if !slices.Equal(before, ownWidgets(d.sidebar.content)) {
		t.Error("the drag remade part of the sidebar")
	}
	d.press(fyne.KeyHome)
	d.expect("gain 0,")
	d.send(workspace.Undo{})
	if slider.Value != 0.5 {
		t.Errorf("undo left the knob at %g", slider.Value)
	}
}

func TestAPaintingWaitsForItsPictureButNotForEver(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	d.send(workspace.SetField{Field: "mean/gain", Value: "3"})
	d.catchUp(time.Hour)
	if got := d.view().Stage.Answer; !strings.Contains(got, "gain 3,") {
		t.Errorf("the painting would show %q", got)
	}
	d.settle()
	d.stage.awaited = true // Nothing is coming.
	d.catchUp(time.Millisecond)
	d.catchUp(time.Hour)
}

func TestPlusZoomsWhateverHasTheFocus(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	for _, focused := range []fyne.Focusable{d.header.tabs, d.library.photos, d.tourEditor.list, d.header.pin} {
		d.settle()
		focused.TypedRune('+')
		d.settle()
		if !d.stage.figures.Closer() {
			t.Errorf("%T kept the key", focused)
		}
		d.send(workspace.StepBack{})
	}
}

func TestThePointerReachesTheFigures(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	from := d.at(0, 0.25, 0.1)
	half := d.at(0, 0.5, 0.3)
	dragTo(d.stage.figures, from, half)
	dragTo(d.stage.figures, half, d.at(0, 0.75, 0.5))
	box := d.view().Stage.Pointer.Selection
	left := box.Min.X * float64(d.stage.figures.Size().Width)
	d.stage.figures.DragEnd()
	if math.Abs(left-float64(from.X)) > 0.01 || d.view().Stage.Pointer.Selecting {
		t.Errorf("the box began at %g, not %g, or did not end", left, from.X)
	}
	d.send(workspace.Visit{Lesson: "count"})
	d.settle()
	test.TapAt(d.stage.figures, d.at(0, 0.75, 0.75))
	d.expect("count 5, tile 3")
}

func TestAFormRefusesAWrongValue(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.send(workspace.AskField{Field: "mean/gain"})
	entry := d.window.Canvas().Focused().(*widgets.TextBox)
	test.Type(entry, "11")
	d.press(fyne.KeyReturn)
	d.expectDialog("Gain")
	d.press(fyne.KeyBackspace)
	test.Type(entry, "0")
	d.press(fyne.KeyReturn)
	d.expect("gain 10,")
}

const testTour = `version = 1
[[step]]
lesson = "mean"
[[step]]
lesson = "future"
[[step]]
lesson = "count"
predict = "How many?"
`

func (d desk) openTestTour() (path string) {
	path = lessontest.File(d.t, filepath.Join(d.t.TempDir(), "class.peel"), testTour)
	d.drop(path)
	d.expectDialog(`step 2: there is no lesson "future"`)
	d.press(fyne.KeyEscape)
	return path
}

func TestAClickerMovesThroughATourWhateverHasFocus(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.openTestTour()
	d.send(workspace.CloseTourEditor{})
	d.press(fyne.KeyF5)
	d.window.Canvas().Focus(d.presentation.rows[0].Slider)
	d.press(fyne.KeyPageDown, fyne.KeySpace, fyne.KeyB)
	if !d.presentation.view.Asking || !d.presentation.blank.Visible() || !d.window.FullScreen() {
		t.Errorf("the presentation is at %+v", d.presentation.view)
	}
	d.press(fyne.KeyB, fyne.KeyRight)
	d.expect("count 5")
	d.press(fyne.KeyEscape)
	if d.presentation != nil || d.window.FullScreen() {
		t.Error("Escape did not leave")
	}
}

func TestTheComparisonHasAWindowUntilThatCloses(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.send(workspace.ComparePhotos{})
	d.until("a row and the plot", func() bool {
		return len(d.comparison.shown.Table.Rows) > 0 && d.view().Comparison.Plot.Image != nil
	})
	d.send(workspace.SaveComparison{})
	if d.comparison.window.Canvas().Overlays().Top() == nil || d.dialogText() != "" {
		t.Error("the question is over the wrong window")
	}
	d.comparison.window.Close()
	if d.comparison != nil || d.view().Comparison != nil || d.view().Questions != nil {
		t.Error("the comparison outlived its window")
	}
}

func TestEveryFieldOfEveryPageHasARowThatFits(t *testing.T) {
	course := lessons.Course()
	d := newDesk(t, course)
	d.sidebar.toggleMore()
	for _, l := range course.Lessons() {
		d.send(workspace.Visit{Lesson: l.ID})
		for _, page := range l.Pages {
			d.send(workspace.ShowPage{Page: page.ID})
			rows := len(d.sidebar.few.Objects) + len(d.sidebar.more.Objects)
			if rows != len(l.PageParams(page)) {
				t.Errorf("%s, page %s has %d rows", l.ID, page.ID, rows)
			}
			excess := d.sidebar.scroll.Content.MinSize().Width - d.sidebar.content.MinSize().Width
			if excess > 0 {
				t.Errorf("%s, page %s is %g too wide for the sidebar", l.ID, page.ID, excess)
			}
		}
	}
}
