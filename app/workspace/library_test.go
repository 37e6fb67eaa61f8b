package workspace

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

// strip returns the names of the user's photos, and of the selected ones.
func (s *shell) strip() (own, selected []string) {
	for _, item := range slices.Concat(s.view.Library.Photos, s.view.Library.Controls) {
		if filepath.IsAbs(item.ID) {
			own = append(own, item.Name)
		}
		if item.Selected {
			selected = append(selected, item.Name)
		}
	}
	return own, selected
}

func TestADroppedPhotoReplacesTheViewInEveryLesson(t *testing.T) {
	s := newShell(t)
	path := s.photo("100% #1.png", 153)
	s.drop(path)
	s.expect("mean 0.60")
	s.send(Visit{Lesson: "count"})
	s.expectTitle("100% #1.png")
	pool := s.w.request().InputsName()
	if pool != "100% #1.png" {
		t.Errorf("the pool is %q", pool)
	}

	s.send(Visit{Lesson: "mean"})
	s.drop(lessontest.Photo(t, path, 204))
	s.expect("mean 0.80")
	own, _ := s.strip()
	if len(own) != 1 {
		t.Errorf("the strip has %v", own)
	}

	s.send(RemovePhotos{})
	lessontest.Read(t, path)
	s.expectTitle("mountain")
}

func TestAFailedDropLeavesTheViewAndAFolderGoesOn(t *testing.T) {
	s := newShell(t)
	dir := t.TempDir()
	bad := lessontest.File(t, filepath.Join(dir, "bad.png"), "text")
	for path, cause := range map[string]string{bad: "bad.png", "https://example.org/cat.jpg": "save the image first"} {
		s.drop(path)
		s.dismiss(cause)
		s.expectTitle("mountain")
	}
	lessontest.Photo(t, filepath.Join(dir, "a.png"), 153)
	lessontest.Photo(t, filepath.Join(dir, "sub", "b.png"), 204)
	s.drop(dir)
	s.expect("mean 0.70")
	s.dismiss("bad.png")
	own, _ := s.strip()
	if !slices.Equal(own, []string{"a.png", "b.png"}) {
		t.Errorf("the strip has %v", own)
	}
}

func TestPicksSelectOneSeveralOrARange(t *testing.T) {
	s := newShell(t)
	a := s.photo("a.png", 50)
	b := s.photo("b.png", 100)
	c := s.photo("c.png", 150)
	s.drop(a, b, c)
	for _, step := range []struct {
		intent Intent
		want   string
	}{
		{PickPhoto{Photo: c}, "c.png"},
		{PickPhoto{Photo: c, How: PickToggle}, "c.png"},
		{PickPhoto{Photo: a, How: PickRange}, "a.png b.png c.png"},
		{PickPhoto{Photo: b, How: PickToggle}, "a.png c.png"},
		{RemovePhotos{Photo: b}, "a.png c.png"},
		{PickPhoto{Photo: b}, "a.png c.png"},
		{PickPhoto{Photo: string(lesson.RandomPhases), How: PickToggle}, "phases"},
		{SelectOwnPhotos{}, "a.png c.png"},
		{RemovePhotos{Photo: a}, "mountain"},
	} {
		s.send(step.intent)
		_, selected := s.strip()
		if strings.Join(selected, " ") != step.want {
			t.Fatalf("%#v selected %v, want %s", step.intent, selected, step.want)
		}
	}
}
