package lessons

import (
	"strings"
	"testing"

	"peel/app/lesson"
)

func TestEveryLinkInTheProseIsValid(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for line := range strings.Lines(l.Prose) {
			targets := lesson.Tries(line)
			if len(targets) > 1 || len(targets) != strings.Count(line, "try:") {
				t.Errorf("a paragraph takes one well-formed link: %s", line)
			}
			for _, target := range targets {
				checkTry(t, l, target)
			}
		}
		if strings.Contains(l.PrintedProse(), "try:") {
			t.Error("the manual would show a link's markup")
		}
	})
}

func checkTry(t *testing.T, l *lesson.Lesson, target string) {
	r, _, err := lesson.Request{Lesson: l}.Try(target)
	if err != nil {
		t.Errorf("%s: %v", target, err)
	}
	for _, in := range r.Inputs {
		if _, err := lesson.Open(t.Context(), lesson.NewCache(1<<24), in); err != nil || !l.TakesPhotos() {
			t.Errorf("%s names an input that %s cannot take: %v", target, l.ID, err)
		}
	}
	for _, p := range l.Params {
		if value, set := r.Settings[p.Name]; set && value != r.Settings.Get(p) {
			t.Errorf("%s passes the cap of %s", target, p.Name)
		}
	}
}
