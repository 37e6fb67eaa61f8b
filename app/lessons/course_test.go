package lessons

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/lesson"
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

var (
	snakeCase = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	brokenNum = regexp.MustCompile(`NaN|[+-]Inf|%!`)
)

// exercise computes, measures and draws a request, and checks all that it shows.
// With only set, it draws just the pages that have that control.
func exercise(t *testing.T, r lesson.Request, only *lesson.Param) error {
	snapshot, err := r.Run(t.Context(), testCache)
	if err != nil {
		return err
	}
	result, err := snapshot.Measure(t.Context())
	if err != nil {
		return err
	}
	if len(result.Values) == 0 {
		t.Error("there are no values")
	}
	for name := range result.Values {
		if !snakeCase.MatchString(name) {
			t.Errorf("value %q is not snake_case", name)
		}
	}
	return checkPages(t, snapshot, r, only)
}

func checkPages(t *testing.T, snapshot *lesson.Snapshot, r lesson.Request, only *lesson.Param) error {
	var failures []error
	for _, page := range r.Lesson.Pages {
		for _, control := range append(r.Lesson.Controls(page), nil) {
			if control == only {
				failures = append(failures, checkPage(t, snapshot, viewOf(r, page)))
			}
		}
	}
	return errors.Join(failures...)
}

func checkPage(t *testing.T, snapshot *lesson.Snapshot, view lesson.View) error {
	drawing, err := snapshot.Draw(t.Context(), view)
	if err != nil {
		return err
	}
	sheet, page := drawing.Sheet, view.Lesson.Page(view.Settings).ID
	if sheet.Heading == "" || sheet.Equation == "" || !strings.Contains(sheet.Lead, "*{") {
		t.Errorf("page %s needs a question, an equation and an answer with its number: %q", page, sheet.Lead)
	}
	words, ids := append([]string{sheet.Heading, sheet.Lead, sheet.Physiology}, sheet.Footnotes...), map[string]bool{}
	for _, f := range sheet.Figures.Figures() {
		if !snakeCase.MatchString(f.ID) || ids[f.ID] {
			t.Errorf("page %s: figure ID %q is not snake_case and unique", page, f.ID)
		}
		ids[f.ID] = true
		if !f.Bare && (f.X.Label == "" || f.Y.Label == "") {
			t.Errorf("page %s: %s has an unlabelled axis", page, f.ID)
		}
		words = append(words, f.Title, f.Caption, f.X.Title(), f.Y.Title())
		for _, s := range f.Series {
			words = append(words, s.Name)
		}
		for _, label := range f.Labels {
			words = append(words, label.Text)
		}
		if f.Table != nil {
			words = append(words, fmt.Sprint(f.Table.Rows))
		}
		for _, pointer := range f.Pointers {
			if _, err := view.Lesson.Param(pointer.Param); err != nil {
				t.Error(err)
			}
		}
	}
	for typeface, text := range map[*typeset.Typeface]string{typeset.Regular: strings.Join(words, " "), typeset.Serif: sheet.Equation} {
		if broken := brokenNum.FindString(text); broken != "" {
			t.Errorf("page %s shows %s in %q", page, broken, text)
		}
		for _, r := range typeset.Plain(text) {
			if r != '\n' && !typeface.Has(r) {
				t.Errorf("page %s uses %q, which the %s font lacks", page, r, typeface.Name)
			}
		}
	}
	if frames := render.Raster(image.NewRGBA(image.Rect(0, 0, 790, 560)), 1, sheet, render.Light); len(frames) != len(ids) {
		t.Errorf("page %s: its words leave no room for its figures", page)
	}
	return nil
}

func TestEveryLessonIsDocumented(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, section := range []string{"## Try this", "## References"} {
			if !strings.Contains(l.Prose(), section) {
				t.Errorf("assets/lessons/%s.md lacks %q", l.ID, section)
			}
		}
		for _, p := range l.Params {
			if !snakeCase.MatchString(p.Name) || p.Label == "" || p.Help == "" || (p.Cap != nil) != (p.CapReason != "") {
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
		requests := []lesson.Request{request(t, l.ID)}
		if l.Takes.Photos() {
			requests = append(requests, request(t, l.ID, "control:white"), request(t, l.ID, "builtin:cat", "control:phases"))
		}
		for _, r := range requests {
			if err := exercise(t, r, nil); err != nil {
				t.Errorf("on %s: %v", r.InputsName(), err)
			}
		}
	})
}

func TestEveryEndOfEveryRangeRuns(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		learned := snapshotOf(t, request(t, l.ID))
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
				check, r := exercise, request(t, l.ID, p.Name+"="+end)
				if l.Learns && !l.Restarts(p) {
					check = func(t *testing.T, r lesson.Request, p *lesson.Param) error { return checkPages(t, learned, r, p) }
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
		"flat":      greyFile(t, 300, 300, func(int, int) float64 { return 0.5 }),
		"too small": greyFile(t, 3, 3, func(int, int) float64 { return rng.Float64() }),
	}
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for cause, file := range files {
			if !l.Takes.Photos() {
				continue
			}
			if err := exercise(t, request(t, l.ID, file), nil); err == nil || !strings.Contains(err.Error(), "made.png is "+cause) {
				t.Errorf("a %s image gave %v", cause, err)
			}
		}
	})
}

func TestAwkwardPhotosGiveAResultOrACause(t *testing.T) {
	rng := random.New(1, "awkward")
	texture := func(x, y int) float64 { return 0.5 + 0.2*math.Sin(float64(x*x+3*y*y)/900) + 0.05*rng.NormFloat64() }
	files := map[string]string{
		"nearly black": greyFile(t, 260, 200, func(int, int) float64 { return float64(rng.IntN(40)/39) / 255 }),
		"two-tone":     greyFile(t, 260, 200, func(x, _ int) float64 { return float64(x / 130) }),
		"screenshot":   greyFile(t, 260, 200, func(x, y int) float64 { return 1 - float64(y%14/12*min(x%9, 1)*(1-x/150)) }),
		"panorama":     greyFile(t, 1500, 150, texture),
	}
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if !l.Takes.Photos() {
			return
		}
		local := random.New(1, l.ID)
		smallest := greyFile(t, l.MinSide, l.MinSide, func(int, int) float64 { return local.Float64() })
		check := func(name, file string) {
			if err := exercise(t, request(t, l.ID, file), nil); err != nil && regexp.MustCompile(`internal error|is undefined`).MatchString(err.Error()) {
				t.Errorf("%s: %v", name, err)
			}
		}
		check("smallest", smallest)
		for name, file := range files {
			check(name, file)
		}
	})
}

func TestTheSameSeedGivesTheSameResult(t *testing.T) {
	forEachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		uncached, err := request(t, l.ID).Run(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := uncached.Measure(t.Context()); err != nil || !reflect.DeepEqual(again, run(t, l.ID)) {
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
		r := request(t, l.ID)
		err := r.Compute(ctx, testCache, false, func(first *lesson.Snapshot) {
			cancel()
			for _, page := range l.Pages {
				view := viewOf(r, page)
				view.Preview = true
				if err := checkPage(t, first, view); err != nil || first.Progress > 0.1 {
					t.Errorf("page %s at progress %.2f: %v", page.ID, first.Progress, err)
				}
			}
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled run gave %v", err)
		}
	})
}
