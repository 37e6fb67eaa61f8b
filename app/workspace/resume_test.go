package workspace

import (
	"path/filepath"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/app/store"
)

func TestOnTheWebAnswersComeBackWithTheirWorksheet(t *testing.T) {
	root, kept := t.TempDir(), t.TempDir()
	for _, name := range []string{"one", "two"} {
		steps := "version = 2\n[[step]]\nlesson = 'count'\n[[step]]\nlesson = 'mean'\nask = '" + name + "?'\n"
		lessontest.File(t, filepath.Join(root, name+".peel"), steps)
	}
	load := func(address string) *shell {
		s := unstartedShell(t, lessontest.Course, store.NewFolder(kept))
		s.w.config.Site = Site{Root: root, Folder: "/"}
		s.send(resize(OnStage, 400, 300), Start{}, OpenAddress{Address: address})
		return s
	}
	expect := func(s *shell, answer string) {
		t.Helper()
		if s.view.Worksheet == nil || s.view.Worksheet.Answer != answer || s.view.Questions != nil {
			t.Fatalf("the worksheet is %+v, want %q; it asks %v", s.view.Worksheet, answer, s.view.Questions)
		}
	}
	const first, second = "tour=one.peel&question=2", "tour=two.peel&question=2"
	s := load(first)
	s.send(WriteAnswer{Step: s.view.Worksheet.Step, Text: "grey"})
	if s.view.Address != first {
		t.Errorf("the address is %q", s.view.Address)
	}
	s.send(OpenAddress{Address: second})
	expect(s, "")
	s.send(OpenAddress{Address: first})
	expect(s, "grey")
	load(first).asked("another tab")

	s.send(OpenAddress{Address: "lesson=mean&gain=2"}, NewTour{})
	s = load("lesson=count")
	if s.view.Worksheet != nil || s.view.Questions != nil {
		t.Errorf("a link to a lesson shows %+v, and asks %v", s.view.Worksheet, s.view.Questions)
	}
	s.send(OpenAddress{Address: first})
	expect(s, "grey")
	if s.view.Address != first || s.field(gainField).Text == "2" {
		t.Error("a link changed the student's figure")
	}
	s.send(ClearAnswers{})
	s.answer("erased", "")
	expect(s, "")
	expect(load(first), "")
}
