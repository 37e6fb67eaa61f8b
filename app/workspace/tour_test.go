package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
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
	if !s.view.Presentation.Asking || s.view.Stage.Answer != "" {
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

func (s *shell) step(index int) tour.StepID { return s.w.tour.steps()[index].ID }

func (s *shell) caption(index int, text string) {
	s.t.Helper()
	s.send(WriteStep{Step: s.step(index), Key: CaptionText, Text: text})
}

func captions(steps []tour.Step) (words []string) {
	for _, step := range steps {
		words = append(words, step.Caption)
	}
	return words
}

func (s *shell) expectCaptions(want ...string) {
	s.t.Helper()
	got := captions(s.w.tour.steps())
	if !slices.Equal(got, want) {
		s.t.Fatalf("the captions are %q, want %q", got, want)
	}
}

func TestEditingATourAndQuittingAsksFirst(t *testing.T) {
	s := newShell(t)
	path := s.openTestTour()
	s.send(MoveStep{Step: s.step(0), To: 1})
	s.caption(1, "moved")
	s.send(DeleteStep{Step: s.step(2)}, Quit{}, Quit{})
	if s.view.Effects.Quit || len(s.view.Questions) != 1 {
		t.Fatalf("quitting asked %+v", s.view.Questions)
	}
	s.answer("not saved", "Save")
	saved, _, err := tour.Open(path, lessontest.Course)
	if err != nil || !s.view.Effects.Quit || len(saved.Steps) != 2 {
		t.Fatalf("quit %t and saved %+v, %v", s.view.Effects.Quit, saved.Steps, err)
	}
	if saved.Steps[0].Lesson != "future" || saved.Steps[1].Caption != "moved" {
		t.Errorf("saved %+v", saved.Steps)
	}
}

func TestNothingMeantForOneTourReachesTheNext(t *testing.T) {
	s := newShell(t)
	s.openTestTour()
	first, last := s.step(0), s.step(2)
	s.send(ChooseStep{Step: last}, SaveTour{As: true})
	s.drop(s.file("short.peel", "version = 1\n[[step]]\nlesson = 'count'\n"))
	s.send(ChooseStep{Step: last}, DeleteStep{Step: first}, WriteStep{Step: first, Key: CaptionText, Text: "x"}, Undo{})
	editor := s.view.TourEditor
	if editor.Name != "short.peel" || editor.Chosen != 0 || editor.Unsaved || s.view.Questions != nil {
		t.Errorf("the editor shows %+v under %+v", editor, s.view.Questions)
	}
	s.expectCaptions("")
}

func TestEveryEditOfATourIsOneUndo(t *testing.T) {
	s := newShell(t)
	s.openTestTour()
	for name, edit := range map[string]func(){
		"add":       func() { s.send(AddStep{}) },
		"type":      func() { s.caption(0, "a"); s.caption(0, "ab") },
		"update":    func() { s.send(UpdateStep{Step: s.step(1)}) },
		"duplicate": func() { s.send(DuplicateStep{Step: s.step(1)}) },
		"move":      func() { s.send(MoveStep{Step: s.step(2), To: 0}) },
		"delete":    func() { s.send(DeleteStep{Step: s.step(0)}) },
	} {
		before := s.w.tour.Revision()
		edit()
		after := s.w.tour.Revision()
		s.send(Undo{}, Redo{})
		redone := s.w.tour.Revision()
		s.send(Undo{})
		if after == before || redone != after || s.w.tour.Revision() != before || s.view.TourEditor.Unsaved {
			t.Errorf("%s was not undone and redone", name)
		}
	}
}

func TestTheEditorShowsEachStepOrItsProblem(t *testing.T) {
	s := newShell(t)
	s.openTestTour()
	s.until("the last thumbnail", func() bool { return s.view.TourEditor.Steps[2].Image != nil })
	steps := s.view.TourEditor.Steps
	if steps[0].Image == nil || steps[0].Title != "Mean" || steps[1].Problem != `there is no lesson "future"` {
		t.Errorf("the steps are %+v", steps)
	}
	s.drop(s.file("typo.peel", "version = 1\n[[step]]\nlesson = 'mean'\nfigures = ['typo']"))
	s.dismiss(`line 4, step 1: the page has no figure "typo"`)
}

func TestSavingKeepsAnEditMadeToTheFile(t *testing.T) {
	const text = "version = 1\n[[step]]\nlesson = 'mean'\ncaption = '%s'\n"
	s := newShell(t)
	path := s.file("class.peel", fmt.Sprintf(text, "first"))
	s.drop(path)
	lessontest.File(t, path, fmt.Sprintf(text, "second"))
	s.send(SaveTour{})
	s.dismiss("Tour reloaded")
	s.expectCaptions("second")

	s.caption(0, "mine")
	lessontest.File(t, path, fmt.Sprintf(text, "third"))
	s.send(SaveTour{})
	s.answer("edited outside", reloadChoice)
	s.expectCaptions("third")
	s.send(Undo{})
	s.expectCaptions("mine")
	if !strings.Contains(lessontest.Read(t, path), "third") || !s.w.tour.Unsaved() {
		t.Error("the file's edit was erased")
	}
}

func TestAGatheredTourWithItsPinMovesWithItsFolder(t *testing.T) {
	s := newShell(t)
	s.drop(s.photo("photo.png", 204))
	s.send(TogglePin{})
	s.drop(s.photo("photo.png", 153))
	before, after := t.TempDir(), filepath.Join(t.TempDir(), "moved")
	s.send(AddStep{}, SaveTour{})
	s.answer("Save the tour", filepath.Join(before, "class"))
	s.answer("2 files are outside", gatherChoice)
	s.settle()
	if err := os.Rename(before, after); err != nil {
		t.Fatal(err)
	}
	next := newShell(t)
	next.drop(filepath.Join(after, "class.peel"))
	next.expect("mean 0.60")
	next.expect("mean 0.80")

	elsewhere := filepath.Join(t.TempDir(), "found")
	if err := os.Rename(filepath.Join(after, "class photos"), elsewhere); err != nil {
		t.Fatal(err)
	}
	last := newShell(t)
	last.drop(filepath.Join(after, "class.peel"))
	last.dismiss("photo.png is missing")
	last.send(RelinkTour{})
	last.answer("2 files are missing", filepath.Dir(elsewhere))
	last.expect("mean 0.60")
	last.expect("mean 0.80")
}

func TestNothingDroppedIsIgnoredSilently(t *testing.T) {
	const text = "version = 1\n[[step]]\nlesson = 'mean'\ncaption = '%s'\n"
	s := newShell(t)
	s.drop(s.file("a.peel", fmt.Sprintf(text, "a")), s.file("b.peel", fmt.Sprintf(text, "b")), s.file("c.csv", "1,2"))
	s.dismiss("c.csv was passed over")
	s.answer("Join the 2 tours?", "Join Them")
	s.expectCaptions("a", "b")

	s.send(Drop{Paths: []string{s.photo("a.png", 50), s.photo("b.png", 60)}}, ComparePhotos{})
	s.until("every row", func() bool { return len(s.view.Comparison.Table.Rows) == len(lesson.BuiltinSet())+2 })
}
