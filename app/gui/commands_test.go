package gui

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"peel/app/gui/native"
	"peel/app/lesson/lessontest"
	"peel/app/workspace"
)

// command does what a menu item's shortcut does.
func (d desk) command(label string) {
	d.t.Helper()
	for _, menu := range d.menu.Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	d.t.Fatalf("no menu has %q", label)
}

func (d desk) typeText(text string) { test.Type(d.window.Canvas().Focused(), text) }

func (d desk) dialogs() int { return len(d.window.Canvas().Overlays().List()) }

func TestACaptionIsTypedUndoneAndSavedWithoutLeavingItsField(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	path := d.openTestTour()
	d.command("Add This View to the Tour")
	d.typeText("wrong")
	d.command("Undo")
	box := d.tourEditor.form.boxes[workspace.CaptionText]
	if box.Text != "How bright?" {
		t.Errorf("undo left %q", box.Text)
	}
	d.command("Select All My Photos")
	d.typeText("right")
	d.press(fyne.KeyP) // Elsewhere it pins.
	d.command("Save Tour")
	if !strings.Contains(lessontest.Read(t, path), "caption = 'right'") || d.dialogs() != 0 || d.view().Pin.Pinned {
		t.Errorf("saved %s", lessontest.Read(t, path))
	}
}

func TestADraggedStepMoves(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.openTestTour()
	objects := test.LaidOutObjects(d.tourEditor.list)
	row := objects[slices.IndexFunc(objects, func(object fyne.CanvasObject) bool {
		_, draggable := object.(fyne.Draggable)
		_, hasMenu := object.(fyne.SecondaryTappable)
		return draggable && hasMenu
	})]
	below := d.app.Driver().AbsolutePositionForObject(d.tourEditor.list).AddXY(5, 2.5*row.Size().Height)
	row.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: below}})
	row.(fyne.Draggable).DragEnd()
	if d.tourEditor.view.Steps[2].Title != "Mean" {
		t.Errorf("the steps are %+v", d.tourEditor.view.Steps)
	}
}

func TestEscapeClosesEveryDialogAndNoShortcutStacksAnother(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.settle()
	d.send(workspace.TogglePin{})
	d.send(workspace.AddStep{})
	for _, label := range []string{"Open…", "Open Folder…", "Save Tour", "Name the Pin…", "New Tour", "About Peel"} {
		d.command(label)
		d.command("Write Report…")
		opened := d.dialogs()
		d.press(fyne.KeyEscape)
		if opened != 1 || d.dialogs() != 0 || d.view().Questions != nil {
			t.Fatalf("%s opened %d dialogs, and Esc left %d", label, opened, d.dialogs())
		}
	}
	d.press(fyne.KeyF5)
	d.command("Open…")
	if d.dialogs() != 0 {
		t.Error("the menu worked while presenting")
	}
}

func TestOpenTakesATypedPathOrSeveralFilesAndRemembers(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.questions.choose = func(context.Context, native.Request) ([]string, error) { return nil, native.ErrNoDialog }
	open := func(path string) {
		d.command("Open…")
		d.until("Peel's own dialog", func() bool { return d.dialogs() == 1 })
		d.typeText(path)
		d.press(fyne.KeyReturn)
	}
	dir := t.TempDir()
	for name, grey := range map[string]uint8{"a.png": 153, "b.png": 204, "c.png": 240} {
		lessontest.Photo(t, filepath.Join(dir, name), grey)
	}
	open(dir + "/")
	for _, object := range test.LaidOutObjects(d.window.Canvas().Overlays().Top()) {
		if list, ok := object.(*widget.List); ok {
			list.Select(0)
			list.Select(1)
		}
	}
	d.press(fyne.KeyReturn)
	d.expect("mean 0.70")
	open(dir)
	d.expect("mean 0.78")
	d.recent.item.ChildMenu.Items[2].Action()
	d.expect("mean 0.60")
}

func TestThePresentersKeysWorkOnOtherLayouts(t *testing.T) {
	d := newDesk(t, lessontest.Course)
	d.openTestTour()
	d.press(fyne.KeyF5)
	slider := d.presentation.rows[0].Slider
	d.window.Canvas().Focus(slider)
	before := slider.Value
	d.press(fyne.Key6) // The French minus.
	slider.TypedRune('-')
	if slider.Value >= before {
		t.Error("the slider did not move")
	}
	for code, name := range usPlaces {
		slider.TypedKey(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: code}})
		if d.presentation.view.Blank != (name != fyne.KeyR) {
			t.Errorf("the key in the place of %s left the screen as it was", name)
		}
		if d.presentation.view.Blank {
			d.send(workspace.ToggleBlank{})
		}
	}
}

func TestAMenusShortcutsAreReadable(t *testing.T) {
	_, _, _, alpha := look{}.Color(theme.ColorNameForeground, theme.VariantLight).RGBA()
	drawn := uint8(uint32(float32(alpha) * 0.95)) // As Fyne's menu does.
	if drawn < 200 || alpha>>8 != 255 {
		t.Errorf("text has alpha %d, and shortcuts %d", alpha>>8, drawn)
	}
}
