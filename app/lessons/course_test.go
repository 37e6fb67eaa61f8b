package lessons

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

// forEachLesson runs a check as the subtest TestName/ID.
func forEachLesson(t *testing.T, check func(*testing.T, *lesson.Lesson)) {
	for _, l := range Course().Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			check(t, l)
		})
	}
}

// brief shortens slow learning, for checks that do not need it to converge.
var brief = map[string][]string{
	"synthesize": {"rounds=2"},
	"texture":    {"evaluations=12"},
}

// briefRequest is trial.Request with the lesson's brief settings, which the words may override.
func briefRequest(t *testing.T, l *lesson.Lesson, words ...string) lesson.Request {
	t.Helper()
	return trial.Request(t, l, slices.Concat(brief[l.ID], words)...)
}

func TestEveryLessonIsDocumented(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, section := range []string{"## Try this", "## References"} {
			if !strings.Contains(l.Prose, section) {
				t.Errorf("the prose of %s lacks %q", l.ID, section)
			}
		}
		for _, o := range l.Outputs {
			if !trial.SnakeCase.MatchString(o.Name) || o.Label == "" {
				t.Errorf("value %q needs a snake_case name and a label", o.Name)
			}
		}
		for _, p := range l.Params {
			capExplained := (p.Cap != nil) == (p.CapReason != "")
			if !trial.SnakeCase.MatchString(p.Name) || p.Label == "" || p.Help == "" || !capExplained {
				t.Errorf("%s needs a snake_case name, a label, help and a reason for any cap", p.Name)
			}
			if _, err := p.Parse(p.Format(lesson.Settings{}.Get(p))); err != nil {
				t.Errorf("the default is invalid: %v", err)
			}
		}
	})
}

func TestEveryLessonRunsOnItsDefaultAndOnNoise(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		requests := []lesson.Request{trial.Request(t, l)}
		if l.TakesPhotos() {
			requests = append(
				requests, briefRequest(t, l, "control:white"), briefRequest(t, l, "builtin:cat", "control:phases"),
			)
		}
		for _, r := range requests {
			if err := trial.Exercise(t, r, nil); err != nil {
				t.Errorf("on %s: %v", r.InputsName(), err)
			}
		}
	})
}

func TestEveryEndOfEveryRangeRuns(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		learned := trial.SnapshotOf(t, briefRequest(t, l))
		for _, p := range l.Params {
			ends := p.ChoiceNames()
			if p.Scalar() {
				ends = []string{p.Format(lesson.Number(p.Min)), p.Format(lesson.Number(p.Max))}
			}
			for _, end := range ends {
				// The built-in photos are smaller than the default size, so a larger one changes nothing.
				unchanged := end == p.Format(lesson.Settings{}.Get(p)) || p == lesson.Size.Param && end != ends[0]
				if p.Name == lesson.PageParam || unchanged {
					continue
				}
				check, r := trial.Exercise, briefRequest(t, l, p.Name+"="+end)
				if l.Learns && !l.Restarts(p) {
					check = func(t *testing.T, r lesson.Request, p *lesson.Param) error {
						return trial.CheckPages(t, learned, r, p)
					}
				}
				if err := check(t, r, p); err != nil {
					t.Errorf("%s=%s: %v", p.Name, end, err)
				}
			}
		}
	})
}

func TestFlatAndTinyImagesAreRefusedByName(t *testing.T) {
	rng := random.New(1, "tiny")
	files := map[string]string{
		"flat":      trial.GreyFile(t, 300, 300, func(int, int) float64 { return 0.5 }),
		"too small": trial.GreyFile(t, 3, 3, func(int, int) float64 { return rng.Float64() }),
	}
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for cause, file := range files {
			if !l.TakesPhotos() {
				continue
			}
			err := trial.Exercise(t, trial.Request(t, l, file), nil)
			if err == nil || !strings.Contains(err.Error(), "made.png is "+cause) {
				t.Errorf("a %s image gave %v", cause, err)
			}
		}
	})
}

func TestTheSameSeedGivesTheSameResult(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		uncached, err := briefRequest(t, l).Run(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		again, err := uncached.Measure(t.Context())
		if err != nil || !reflect.DeepEqual(again, trial.ResultOf(t, briefRequest(t, l))) {
			t.Errorf("two runs differ: %v, %v", again.Values, err)
		}
	})
}

func TestLearningStartsAtOnceAndStopsWhenCancelled(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if !l.Learns {
			return
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		r := trial.Request(t, l)
		err := r.Compute(ctx, trial.Cache, false, func(first *lesson.Snapshot) {
			cancel()
			for _, page := range l.Pages {
				view := trial.ViewOf(r, page)
				view.Preview = true
				err := trial.CheckPage(t, first, view)
				if err != nil || first.Progress > 0.1 {
					t.Errorf("page %s at progress %.2f: %v", page.ID, first.Progress, err)
				}
			}
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled run gave %v", err)
		}
	})
}

func TestOverviewLinksEachLayerToALesson(t *testing.T) {
	links := trial.Draw(t, find(t, "overview")).Links
	if len(links) != 4 {
		t.Errorf("there are %d links", len(links))
	}
	for _, link := range links {
		find(t, link.Lesson)
	}
}

func TestThePortraitLinksEachPartToALesson(t *testing.T) {
	links := trial.Draw(t, find(t, "portrait")).Links
	if len(links) != 6 {
		t.Errorf("there are %d links", len(links))
	}
	for _, link := range links {
		trial.Request(t, find(t, link.Lesson), "page="+link.Page)
	}
}

func find(t *testing.T, id string) *lesson.Lesson {
	t.Helper()
	l, err := Course().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestFigureIDsAreUniqueWithinALesson(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		pageOf := map[string]string{}
		r := briefRequest(t, l)
		snapshot := trial.SnapshotOf(t, r)
		for _, page := range l.Pages {
			drawing, err := snapshot.Draw(t.Context(), trial.ViewOf(r, page))
			if err != nil {
				t.Fatal(err)
			}
			for _, f := range drawing.Sheet.Figures.Figures() {
				if earlier, taken := pageOf[f.ID]; taken {
					t.Errorf("pages %s and %s both have a figure %q", earlier, page.ID, f.ID)
				}
				pageOf[f.ID] = page.ID
			}
			if page.Overlay != "" && pageOf[page.Overlay] != page.ID {
				t.Errorf("page %s has no figure %q to lay data over", page.ID, page.Overlay)
			}
		}
	})
}
