package workspace

import (
	"path/filepath"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func TestAnExportWaitsForTheFullResult(t *testing.T) {
	finish := make(chan struct{})
	slow := lessontest.Slow(func(j *lesson.Job) {
		select {
		case <-finish:
		case <-j.Done():
		}
	})
	s := startShell(t, lesson.Course{{Lessons: []*lesson.Lesson{slow}}}, t.TempDir())
	s.until("the preview", func() bool { return strings.Contains(s.view.Stage.Answer, "rough") })
	s.send(Export{Format: export.SVG})
	if s.view.Stage.Latest || len(s.view.Questions) > 0 {
		t.Fatalf("the preview passes for the result: %+v", s.view.Questions)
	}
	close(finish)
	s.settle()
	path := filepath.Join(t.TempDir(), "page.svg")
	s.answer("Save SVG", path)
	s.settle()
	saved := lessontest.Read(t, path)
	if !strings.Contains(saved, "full") || strings.Contains(saved, "rough") {
		t.Errorf("saved %s", saved)
	}
}
