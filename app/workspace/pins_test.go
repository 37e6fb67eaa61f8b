package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
)

func TestAPinHasANameASourceAndItsNumbers(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("dark.png", 153))
	s.send(TogglePin{}, SetField{Field: gainField, Value: "4"})
	s.drop(s.photo("light.png", 204))
	s.expect("gain 4, mean 0.80")
	s.expect("Pinned (dark.png, Gain = 1): gain 1, mean 0.60")

	s.send(AskPinName{})
	s.answer("Name", "before")
	s.expect("Pinned “before” (dark.png, Gain = 1)")
	figures := s.w.result().Sheet.Figures.Figures()
	ghost := figures[len(figures)-1].Series[0]
	if !strings.HasPrefix(ghost.Name, "pinned: before") || s.view.Pin.Name != "before" {
		t.Errorf("the legend says %q", ghost.Name)
	}
	for _, export := range []Export{{Format: "svg"}, {Figure: "line", Format: "svg"}, {Figure: "line", Format: "csv"}} {
		path := filepath.Join(t.TempDir(), "saved."+string(export.Format))
		s.send(export)
		s.answer("Save", path)
		s.settle()
		saved := lessontest.Read(t, path)
		hasNumbers := strings.Contains(saved, "mean 0.60")
		if !strings.Contains(saved, "pinned: before") || !hasNumbers {
			t.Errorf("%+v lacks the pin", export)
		}
	}
	s.send(CopyCommand{})
	s.dismiss("without the pin")
	s.drop(s.file("class.peel", "version = 1\n[[step]]\nlesson = 'mean'\n"))
	s.send(Present{})
	s.expect("Pinned “before”")
}

func TestAStoredPinGivesTheSameResultElsewhere(t *testing.T) {
	s := newShell(t)
	s.send(Visit{Lesson: "count"})
	s.expect("count 5")
	s.send(Seek{Position: 0.4})
	s.expect("count 2")
	s.send(TogglePin{}, Visit{Lesson: "mean"})
	photo := s.photo("dark.png", 153)
	s.drop(photo)
	s.send(TogglePin{})
	stored := throughJSON(t, s.w.storedPins())
	if err := os.Remove(photo); err != nil {
		t.Fatal(err)
	}

	other := newShell(t)
	for _, pin := range stored {
		if err := other.w.restorePin(pin); err != nil {
			t.Fatal(err)
		}
	}
	other.send(Visit{Lesson: "count"})
	other.expect("frame 3): [Learning, 40%] count 2")
	other.send(Visit{Lesson: "mean"})
	other.expect("Pinned (dark.png): It cannot be shown")
}

func TestUndoCoversSelectionAndPins(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("dark.png", 153))
	s.send(TogglePin{}, PickPhoto{Photo: "control:white"}, TogglePin{}, Undo{})
	if !s.view.Pin.Pinned {
		t.Error("the pin did not come back")
	}
	s.send(Undo{})
	s.expectTitle("dark.png")
	s.send(RemovePhotos{}, Undo{})
	s.expectTitle("dark.png")
	if s.view.Library.Photos[0].Name != "dark.png" {
		t.Errorf("the strip starts with %q", s.view.Library.Photos[0].Name)
	}
	s.send(Undo{})
	if s.view.Pin.Pinned {
		t.Error("the pin was not undone")
	}
	s.send(Visit{Lesson: "count"}, Redo{})
	s.expect("Pinned (dark.png)")
}

func TestAPinOfAnotherSizeZoomsWithTheLivePicture(t *testing.T) {
	s := newShell(t)
	s.settle()
	s.send(TogglePin{})
	s.drop(s.photo("small.png", 153))
	at := s.at(0, 0.5, 0.5)
	s.send(Zoom{On: OnStage, By: 4, At: &at})
	s.settle()
	figures := s.w.result().Figures
	live, twin := figures[0].Figure, figures[1].Figure
	if live.Images[0].Plane.W == twin.Images[0].Plane.W || live.Zoom.Shown() != 0.25 || twin.Zoom != live.Zoom {
		t.Errorf("%s is zoomed to %v, and %s to %v", live.ID, live.Zoom, twin.ID, twin.Zoom)
	}
}

func TestAGIFAndAReportShowThePin(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("dark.png", 153))
	s.send(Visit{Lesson: "count"})
	s.expect("count 5")
	saved := func(intent Intent, words, name string) string {
		path := filepath.Join(t.TempDir(), name)
		s.send(intent)
		s.answer(words, path)
		s.settle()
		return lessontest.Read(t, path)
	}
	both := func() [2]string {
		return [2]string{saved(ExportLearning{}, "Save", "run.gif"), saved(WriteReport{}, "report", "report.pdf")}
	}
	alone := both()
	s.send(TogglePin{})
	s.expect("Pinned")
	pinned := both()
	s.send(TogglePin{})
	again := both()
	for i, kind := range []string{"GIF", "report"} {
		if len(pinned[i]) == len(alone[i]) || len(again[i]) != len(alone[i]) {
			t.Errorf("%s: %d bytes, pinned %d, unpinned %d", kind, len(alone[i]), len(pinned[i]), len(again[i]))
		}
	}
}
