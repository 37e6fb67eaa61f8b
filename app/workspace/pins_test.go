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
		hasNumbers := export.Format == "csv" || strings.Contains(saved, "mean 0.60")
		if !strings.Contains(saved, "pinned: before") || !hasNumbers {
			t.Errorf("%+v lacks the pin", export)
		}
	}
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
