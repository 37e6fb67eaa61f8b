package workspace

import (
	"path/filepath"
	"slices"
	"testing"

	"peel/app/export"
	"peel/app/lesson/lessontest"
	"peel/app/tour"
)

func TestAFileWhoseNameIsNotUTF8StaysInTheSessionTheDraftAndTheTour(t *testing.T) {
	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	folder := s.folder("caf\xe9", 200)
	s.show(s.w.Do(Drop{Paths: []string{folder}})) // JSON would mend the name.
	s.settle()
	s.send(TogglePin{}, AddStep{})
	s.w.Close()

	next := startShell(t, lessontest.Course, kept)
	next.dismiss("Unsaved tour recovered")
	next.expectTitle("200.png")
	if len(next.view.Questions) > 0 || !next.view.Pin.Pinned || next.view.Library.Photos[0].Group == "" {
		t.Fatalf("the next start has %+v, and asks %+v", next.w.savedSession(), next.view.Questions)
	}
	path := filepath.Join(t.TempDir(), "class.peel")
	if err := next.w.tour.Save(path, export.Guard{}); err != nil {
		t.Fatal(err)
	}
	opened, _, err := tour.Open(path, lessontest.Course)
	files := opened.Files(lessontest.Course)
	if err != nil || !slices.Equal(files, []string{filepath.Join(folder, "200.png")}) {
		t.Errorf("the tour names %q, %v", files, err)
	}
}
