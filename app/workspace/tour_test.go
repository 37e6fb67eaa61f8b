package workspace

import (
	"path/filepath"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/app/tour"
)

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

func (s *shell) openTestTour() (path string) {
	s.t.Helper()
	path = s.file("class.peel", testTour)
	s.drop(path)
	s.dismiss(`step 2: there is no lesson "future"`)
	return path
}

func TestAPresentationAsksBeforeItShowsAndTakesADrop(t *testing.T) {
	s := newShell(t)
	s.openTestTour()
	s.send(CloseTourEditor{}, Present{})
	s.drop(s.photo("student.png", 153))
	s.expect("gain 3, mean 0.60")
	s.send(Advance{By: 1})
	s.expect(`there is no lesson "future"`)
	s.send(Advance{By: 1})
	s.settle()
	if !s.view.Presentation.Asking || len(s.view.Stage.Figures) != 0 || s.view.Stage.Answer != "" {
		t.Error("the result was shown before the prediction")
	}
	s.send(ToggleBlank{})
	if !s.view.Presentation.Blank {
		t.Error("the screen was not blanked")
	}
	s.send(ToggleBlank{}, Advance{By: 1})
	s.expect("count 5")
	if len(s.view.Stage.Figures) != 1 {
		t.Error("the result was not revealed")
	}
	s.send(StopPresenting{})
	if s.view.Presentation != nil {
		t.Error("the presentation did not stop")
	}
}

func TestEditingATourAndQuittingAsksFirst(t *testing.T) {
	s := newShell(t)
	path := s.openTestTour()
	s.send(MoveStep{Step: 0, To: 1})
	s.send(CaptionStep{Step: s.view.TourEditor.Chosen, Caption: "moved"}, DeleteStep{Step: 2}, Quit{})
	if s.view.Effects.Quit {
		t.Fatal("it quit without asking")
	}
	s.answer("not saved", "Save")
	saved, err := tour.Open(path, lessontest.Course)
	if err != nil || !s.view.Effects.Quit || len(saved.Steps) != 2 {
		t.Fatalf("quit %t and saved %+v, %v", s.view.Effects.Quit, saved.Steps, err)
	}
	if saved.Steps[0].Lesson() != "future" || saved.Steps[1].Caption() != "moved" {
		t.Errorf("saved %+v", saved.Steps)
	}
}

func TestTheEditorFollowsTheOpenTour(t *testing.T) {
	s := newShell(t)
	s.openTestTour()
	s.send(ChooseStep{Step: 2})
	s.drop(s.file("short.peel", "version = 1\n[[step]]\nlesson = 'count'\n"))
	s.send(ShowStep{Step: 2}, DeleteStep{Step: 2})
	editor := s.view.TourEditor
	if editor.Name != "short.peel" || editor.Chosen != 0 || len(editor.Steps) != 1 {
		t.Errorf("the editor shows %+v", editor)
	}
}

func TestAnUnsavedStepOutlivesACancelledQuitAndACrash(t *testing.T) {
	drafts := t.TempDir()
	crashed := startShell(t, lessontest.Course, drafts)
	crashed.send(AddStep{})
	crashed.answer("Caption", "kept")
	crashed.send(Quit{})
	crashed.dismiss("not saved")
	if crashed.view.Effects.Quit {
		t.Error("a cancelled question quit")
	}

	s := startShell(t, lessontest.Course, drafts)
	s.dismiss("Unsaved tour recovered")
	path := filepath.Join(t.TempDir(), "class")
	s.send(SaveTour{})
	s.answer("Save the tour", path)
	if !strings.Contains(lessontest.Read(t, path+".peel"), "kept") {
		t.Error("the step was lost")
	}
}
