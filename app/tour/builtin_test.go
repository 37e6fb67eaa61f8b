package tour

import (
	"slices"
	"testing"

	"peel/app/figure"
)

func TestTheLectureVisitsEveryLessonAndNamesRealFigures(t *testing.T) {
	course := projector.Course
	lecture, err := Builtin()
	problems := lecture.Problems(course)
	if err != nil || problems != nil {
		t.Fatal(err, problems)
	}
	for _, l := range course.Lessons() {
		if !slices.ContainsFunc(lecture.Steps, func(s Step) bool { return s.Lesson == l.ID }) {
			t.Errorf("the lecture leaves out %s", l.ID)
		}
	}
	for i, step := range lecture.Steps {
		order, _ := projector.Order(step, 0)
		drawing, err := projector.Page(t.Context(), &order)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range step.Figures {
			if !slices.ContainsFunc(drawing.Sheet.Figures.Figures(), func(f *figure.Figure) bool {
				return f.Name() == id
			}) {
				t.Errorf("step %d has no figure %s", i+1, id)
			}
		}
	}
}
