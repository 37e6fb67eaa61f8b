package gui

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
	"peel/app/tour"
)

func TestADroppedPhotoReplacesTheViewInEveryLesson(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	path := lessontest.Photo(t, filepath.Join(t.TempDir(), "100% #1.png"), 153)
	d.drop(path)
	d.expect("mean 0.60")
	d.visit(lessontest.Count)
	got := d.request().InputsName()
	if got != "100% #1.png" || d.window.Title() != "100% #1.png – Peel" {
		t.Errorf("the pool is %q and the title %q", got, d.window.Title())
	}
	d.visit(lessontest.Mean)
	d.drop(lessontest.Photo(t, path, 204))
	d.expect("mean 0.80")
	if len(d.library.own) != 1 {
		t.Errorf("the strip has %v", d.library.own)
	}
	d.library.remove(d.photos)
	lessontest.Read(t, path)
	if d.window.Title() != "mountain – Peel" {
		t.Errorf("the title is %q", d.window.Title())
	}
}

func TestAFailedDropLeavesTheViewAndAFolderGoesOn(t *testing.T) {
	d, dir := newDesk(t, lessontest.Course), t.TempDir()
	for path, cause := range map[string]string{
		lessontest.File(t, filepath.Join(dir, "bad.png"), "text"): "bad.png",
		"https://example.org/cat.jpg":                             "save the image first",
	} {
		d.drop(path)
		if !strings.Contains(d.dialogText(), cause) || d.window.Title() != "mountain – Peel" {
			t.Errorf("%s gave %q under %q", path, d.dialogText(), d.window.Title())
		}
		d.press(fyne.KeyEscape)
	}
	lessontest.Photo(t, filepath.Join(dir, "a.png"), 153)
	lessontest.Photo(t, filepath.Join(dir, "sub", "b.png"), 204)
	d.drop(dir)
	d.expect("mean 0.70")
	if !strings.Contains(d.dialogText(), "bad.png") || d.library.own[1].Name() != "b.png" {
		t.Errorf("the dialog says %q and the strip has %v", d.dialogText(), d.library.own)
	}
}

func TestASliderRedrawsWhileItMovesAndUndoesInOneStep(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	slider := d.sidebar.controls[lessontest.Gain.Param].Slider
	dragTo(slider, fyne.Position{}, fyne.NewPos(slider.Size().Width/2, 0))
	d.expect("gain 5,")
	dragTo(slider, fyne.Position{}, fyne.NewPos(slider.Size().Width, 0))
	d.expect("preview true")
	slider.DragEnd()
	d.expect("preview false")
	d.then(d.undo)()
	d.expect("gain 1,")
	d.then(d.redo)()
	d.expect("gain 10,")
	d.press(fyne.KeyHome)
	d.expect("gain 0,")
	d.then(d.resetAll)()
	d.expect("gain 1,")
}

func TestThePointerSetsParameters(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	dragTo(d.stage.view, d.at(0, 0.25, 0.1), d.at(0, 0.75, 0.5))
	d.stage.view.DragEnd()
	r := lesson.Region.Of(d.request().Settings)
	if math.Abs(r.X-0.25)+math.Abs(r.Y-0.1)+math.Abs(r.W-0.5)+math.Abs(r.H-0.4) > 0.02 {
		t.Errorf("the region is %+v", r)
	}
	d.visit(lessontest.Count)
	d.settle()
	test.TapAt(d.stage.view, d.at(0, 0.75, 0.75))
	d.expect("count 5, tile 3")
}

func TestDroppedDataAndAPinJoinThePlot(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	d.stage.togglePin()
	d.Set(lessontest.Gain.Param, lesson.Number(4), false)
	d.drop(lessontest.File(t, filepath.Join(t.TempDir(), "cell.csv"), "x;y\n0,5;2\n"))
	series := d.stage.view.Frames()[1].Figure.Series
	if len(series) != 3 || series[0].Name != "pinned" || series[2].X[0] != 0.5 {
		t.Errorf("the plot has %+v", series)
	}
}

const testTour = `version = 1
[[step]]
lesson = "mean"
values.gain = 3
[[step]]
lesson = "future"
[[step]]
lesson = "count"
predict = "How many?"
`

func TestAClickerMovesThroughATourWhateverHasFocus(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.drop(lessontest.File(t, filepath.Join(t.TempDir(), "class.peel"), testTour))
	if !strings.Contains(d.dialogText(), `step 2: there is no lesson "future"`) {
		t.Errorf("the dialog says %q", d.dialogText())
	}
	d.press(fyne.KeyEscape)
	d.press(fyne.KeyEscape)
	d.press(fyne.KeyF5)
	d.drop(lessontest.Photo(t, filepath.Join(t.TempDir(), "student.png"), 153))
	d.expect("gain 3, mean 0.60")
	d.window.Canvas().Focus(d.show.controls[0].Slider)
	d.press(fyne.KeyPageDown)
	d.press(fyne.KeySpace)
	d.settle()
	if !d.show.asking || len(d.stage.view.Frames()) != 0 {
		t.Error("the result was shown before the prediction")
	}
	d.press(fyne.KeyB)
	if !d.show.blank.Visible() {
		t.Error("B did not blank the screen")
	}
	d.press(fyne.KeyB)
	d.press(fyne.KeyRight)
	d.expect("count 5")
	if len(d.stage.view.Frames()) != 1 {
		t.Error("the result was not revealed")
	}
	d.press(fyne.KeyEscape)
	if d.show != nil || d.window.FullScreen() {
		t.Error("Escape did not leave")
	}
}

func TestEditingATourAndQuittingAsksFirst(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	path := lessontest.File(t, filepath.Join(t.TempDir(), "class.peel"), testTour)
	d.openTour(path)
	list := d.editTour()
	list.move(1)
	test.Type(list.caption, "moved")
	list.list.Select(2)
	list.remove()
	closed := false
	d.afterSaving(func() { closed = true })
	if closed || !strings.Contains(d.dialogText(), "not saved") {
		t.Fatalf("closed %t, asking %q", closed, d.dialogText())
	}
	d.press(fyne.KeyReturn)
	saved, err := tour.Open(path, d.Course)
	if err != nil || !closed || len(saved.Steps) != 2 || saved.Steps[0].Lesson() != "future" || saved.Steps[1].Caption() != "moved" {
		t.Errorf("closed %t and saved %+v, %v", closed, saved.Steps, err)
	}
}

func TestTheCollectionMeasuresAndSortsEveryPhoto(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.drop(lessontest.Photo(t, filepath.Join(t.TempDir(), "white.png"), 250))
	c := d.newCollectionView()
	d.until("all rows", func() bool { return len(c.rows) == 13 })
	c.sort(0)
	c.sort(0)
	row := c.rows[0]
	if row.Input.Name() != "white.png" || math.Abs(row.Values[0]-250.0/255) > 1e-4 {
		t.Errorf("the brightest is %+v", row)
	}
}
