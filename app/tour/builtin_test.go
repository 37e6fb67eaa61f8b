package tour

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"peel/app/figure"
)

func builtinLecture(t *testing.T) Tour {
	t.Helper()
	lecture, err := Builtin()
	problems := lecture.Problems(projector.Course)
	if err != nil || problems != nil {
		t.Fatal(err, problems)
	}
	return lecture
}

func TestTheLectureFitsOneClassBeforeItsExtras(t *testing.T) {
	const classMinutes, mostSteps = 75, 50
	steps := builtinLecture(t).Steps
	extras := slices.IndexFunc(steps, func(s Step) bool { return s.Section == "Extras" })
	if extras < 0 || extras > mostSteps {
		t.Fatalf("the extras begin after %d steps", extras)
	}
	total := 0
	for _, step := range steps[:extras] {
		if step.Section == "" {
			continue
		}
		count, _, _ := strings.Cut(step.Notes, " minutes.")
		minutes, err := strconv.Atoi(count)
		if err != nil {
			t.Errorf("the notes of %q do not begin with its minutes", step.Section)
		}
		total += minutes
	}
	if total > classMinutes {
		t.Errorf("the sections take %d minutes", total)
	}
}

// F5 looks for a step of the lesson on show.
func TestTheLectureOrItsExtrasHaveEveryLesson(t *testing.T) {
	steps := builtinLecture(t).Steps
	for _, l := range projector.Course.Lessons() {
		if !slices.ContainsFunc(steps, func(s Step) bool { return s.Lesson == l.ID }) {
			t.Errorf("the lecture leaves out %s", l.ID)
		}
	}
}

func TestTheLectureHasNotesAndLeavesNumbersToTheAnswers(t *testing.T) {
	number := regexp.MustCompile(`\b\d`) // V1 is a name.
	for i, step := range builtinLecture(t).Steps {
		if step.Notes == "" {
			t.Errorf("step %d has no notes", i+1)
		}
		claims := append([]string{step.Title, step.Caption}, step.Lines...)
		for _, b := range step.Builds {
			claims = append(claims, b.Caption)
		}
		if slices.ContainsFunc(claims, number.MatchString) {
			t.Errorf("step %d states a number: %q", i+1, claims)
		}
	}
}

func TestEveryClickOfTheLectureShowsItsFiguresAndChangesThem(t *testing.T) {
	for i, step := range builtinLecture(t).Steps {
		var before figure.Layout
		for at := step.First(); at <= step.Last(); at++ {
			shown := lectureFigures(t, step, at)
			if at > 0 && reflect.DeepEqual(shown, before) {
				t.Errorf("step %d: build %d changes no figure", i+1, at)
			}
			if at > 0 && step.Builds[at-1].Reveal && (hasRecordings(before) || !hasRecordings(shown)) {
				t.Errorf("step %d: build %d reveals no recording", i+1, at)
			}
			before = shown
		}
	}
}

// lectureFigures returns the figures at a click, and fails if one that the step names is missing.
func lectureFigures(t *testing.T, step Step, at Click) figure.Layout {
	t.Helper()
	order, err := projector.Order(step, at)
	if err != nil {
		t.Fatal(step.Caption, err)
	}
	page, err := projector.Page(t.Context(), &order)
	if err != nil {
		t.Fatal(step.Caption, err)
	}
	named := Step{Figures: order.Dress.Slide.Figures}
	if err := named.MissingFigure(page.Sheet.Figures); err != nil {
		t.Error(step.Caption, err)
	}
	return order.Dress.Apply(page.Sheet).Figures
}

func hasRecordings(layout figure.Layout) bool {
	return slices.ContainsFunc(layout.Figures(), func(f *figure.Figure) bool {
		return slices.ContainsFunc(f.Series, figure.Series.IsData)
	})
}
