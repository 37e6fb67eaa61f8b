package workspace

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson/lessontest"
)

func TestADamagedSubmissionOnItsOwnIsRefusedAsOne(t *testing.T) {
	s := newShell(t)
	s.drop(s.file("ada.zip", "PK\x03\x04"))
	s.dismiss("ada.zip: it is damaged")
}

func TestAnothersWorkOpensWithoutTheFilesThatItNamesElsewhere(t *testing.T) {
	s := newShell(t)
	const format = "version = 2\nstudent = 'Ada'\n[[step]]\nlesson = 'mean'\nask = 'Why?'\nphotos = '%s'"
	work := s.file("ada.peel", fmt.Sprintf(format, s.photo("private.png", 9)))
	s.drop(work)
	s.answer("Whose work", theirsChoice)
	if len(s.w.library.own) > 0 || !strings.Contains(s.w.marking.instead, "private.png was not handed in") {
		t.Errorf("it opened %v, and says %q", s.w.library.own, s.w.marking.instead)
	}

	s.drop(work)
	s.answer("Whose work", mineChoice)
	s.expectTitle("private.png")
	s.send(NewTour{})
	s.drop(work)
	if len(s.view.Questions) > 0 {
		t.Errorf("the user's own work asks %+v", s.view.Questions)
	}
}

func TestNoExportReplacesASubmissionOrASlidesPicture(t *testing.T) {
	s := newShell(t)
	spared := func(input string, save Intent) {
		before := lessontest.Read(t, input)
		s.send(save)
		s.send(Answer{Question: s.asked("Save"), Text: input, Replace: true})
		s.settle()
		if lessontest.Read(t, input) != before {
			t.Fatalf("%s was replaced", input)
		}
		s.dismiss("one of the inputs")
	}
	picture := s.photo("slide.png", 9)
	const format = "version = 2\n[[step]]\nlesson = 'mean'\n[[step]]\npicture = '%s'"
	s.drop(s.file("slides.peel", fmt.Sprintf(format, picture)))
	spared(picture, Export{Format: export.PNG})

	handedIn := filepath.Join(t.TempDir(), "ada.pdf")
	handInTo(t, handedIn, "Ada", pdfChoice)
	s.drop(handedIn)
	spared(handedIn, PrintTour{})
}
