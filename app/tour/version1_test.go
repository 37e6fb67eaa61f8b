package tour

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"peel/app/figure/typeset"
	"peel/app/lesson"
)

func TestTheLectureOfVersion1OpensWithEveryStepFigureAndControl(t *testing.T) {
	course := projector.Course
	lecture, _, err := Open("testdata/lecture1.peel", course)
	if err = errors.Join(err, errors.Join(lecture.Problems(course)...)); err != nil || len(lecture.Steps) != 46 {
		t.Fatalf("%d steps: %v", len(lecture.Steps), err)
	}
	for i, step := range lecture.Steps {
		if err := step.CheckFigures(t.Context(), course, projector.Cache); err != nil {
			t.Error(InStep(i, err))
		}
		r, _ := step.Request(course)
		acting := r.Lesson.PageParams(r.Lesson.Page(r.Settings))
		for _, name := range step.Controls {
			if !slices.ContainsFunc(acting, func(p *lesson.Param) bool { return p.Name == name }) {
				t.Errorf("step %d: %s does not act on the page", i+1, name)
			}
		}
	}
}

func TestAVersion1StepKeepsTheDefaultsThatItWasWrittenFor(t *testing.T) {
	for _, c := range []struct {
		version                   int
		lesson, given, name, want string
	}{
		{1, "retina-mosaic", "", "page", "closest"},
		{1, "retina-mosaic", "page = 'rotate'", "page", "rotate"},
		{2, "retina-mosaic", "", "page", "wiring"},
		{1, "complex-cells", "", "model", "subspace"},
		{1, "conditional", "", "distance", "10"},
		{1, "retina-onoff", "", "encoding", "display"},
		{1, "retina-onoff", "", "adapt_locally", "off"},
		{1, "tuning", "", "three_scales", "off"},
		{1, "tuning", "three_scales = 'on'", "three_scales", "on"},
		{2, "tuning", "", "three_scales", "on"},
		{1, "denoise", "focus = '0.5,0.35'", "focus", fixedBox},
		{1, "denoise", "focus = '0.1,0.2'", "focus", "0.1,0.2"},
	} {
		const file = "version = %d\n[[step]]\nlesson = '%s'\nvalues = {%s}"
		saved, _ := parsed(t, fmt.Sprintf(file, c.version, c.lesson, c.given)).encode()
		r, err := parsed(t, string(saved)).Steps[0].Request(projector.Course)
		if err != nil {
			t.Fatal(err)
		}
		p, _ := r.Lesson.Param(c.name)
		got := p.Format(r.Settings.Get(p))
		if got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestAVersion1CaptionIsShownAsTyped(t *testing.T) {
	const caption = "x^{2} *{and} a_{1} -3"
	step := parsed(t, "version = 1\n[[step]]\nlesson = 'pixels'\ncaption = '"+caption+"'").Steps[0]
	got := typeset.Plain(sheetOf(t, step, 0).Heading)
	if got != caption {
		t.Errorf("the caption is %q", got)
	}
}
