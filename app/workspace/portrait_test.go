package workspace

import (
	"path/filepath"
	"testing"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func portraitShell(t *testing.T) (s *shell, portrait *lesson.Lesson, drop func(name string) string) {
	copied := *lessontest.Mean
	copied.ID = "portrait"
	copied.Portrays = true
	course := lesson.Course{{Title: "All", Lessons: []*lesson.Lesson{lessontest.Mean, lessontest.Count, &copied}}}
	s = startShell(t, course, t.TempDir())
	return s, &copied, func(name string) string {
		path := lessontest.Photo(t, filepath.Join(t.TempDir(), name), 100)
		s.send(Drop{Paths: []string{path}})
		s.settle()
		return path
	}
}

func TestOnlyAFirstDropOnTheOpeningPageLeadsToThePortrait(t *testing.T) {
	s, portrait, drop := portraitShell(t)
	drop("first.png")
	if s.w.lesson() != portrait {
		t.Errorf("the first drop led to %s", s.w.lesson().ID)
	}
	s.send(Visit{Lesson: lessontest.Mean.ID})
	drop("second.png")
	if s.w.lesson() != lessontest.Mean {
		t.Errorf("the second drop led to %s", s.w.lesson().ID)
	}

	s, _, drop = portraitShell(t)
	s.send(Visit{Lesson: lessontest.Count.ID})
	drop("elsewhere.png")
	if s.w.lesson() != lessontest.Count {
		t.Errorf("a drop on another lesson led to %s", s.w.lesson().ID)
	}
}

func TestThePortraitIsGivenThePhotosThatAreNotSelected(t *testing.T) {
	s, _, drop := portraitShell(t)
	first := drop("first.png")
	second := drop("second.png")
	shown := lesson.Words(s.w.result().Request.Inputs)
	if len(shown) != 2 || shown[0] != second || shown[1] != first || len(s.w.request().Inputs) != 1 {
		t.Errorf("it shows %v, and %v is selected", shown, s.w.request().Inputs)
	}
}

func TestALinkCanNameAPage(t *testing.T) {
	s := startShell(t, lessontest.Course, t.TempDir())
	s.send(Visit{Lesson: "count/tiles"})
	if s.w.lesson() != lessontest.Count || s.w.settings()[lesson.PageParam].Text != "tiles" {
		t.Errorf("it led to %s with %v", s.w.lesson().ID, s.w.settings())
	}
}
