package tour

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

var course = lessontest.Course

func open(t *testing.T, path string) Tour {
	t.Helper()
	opened, err := Open(path, course)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func TestVersion1OpensHoweverItWasEdited(t *testing.T) {
	text := lessontest.Read(t, "testdata/version1.peel")
	windows := strings.NewReplacer("\n", "\r\n", `"photos/grey.png"`, `'photos\grey.png'`).Replace(text)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, variant := range []string{text, "\ufeff" + windows, utf16} {
		dir := t.TempDir()
		photo := lessontest.Photo(t, filepath.Join(dir, "photos", "grey.png"), 100)
		opened := open(t, lessontest.File(t, filepath.Join(dir, "class.peel"), variant))
		problems := opened.Problems(course)
		if problems != nil || len(opened.Steps) != 2 {
			t.Fatal(problems, opened.Steps)
		}
		step := opened.Steps[0]
		r, _ := step.Request(course)
		got := []any{
			r.Lesson.ID,
			lesson.Words(r.Inputs),
			r.Seed,
			lessontest.Gain.Of(r.Settings),
			lesson.Region.Of(r.Settings),
			step.Caption(),
			step.Predict(),
			step.Controls(),
			step.Figures(),
		}
		want := []any{"mean", []string{photo, "control:phases", "builtin:cat"}, uint64(7), 2.5, lesson.Rect{Y: 0.25, W: 1, H: 0.5}, "A photo beside the tour", "How bright is it?", []string{"gain"}, []string{"line"}}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestASavedViewSurvivesMovingItsFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "before")
	inputs, _ := lesson.ParseInputs([]string{lessontest.Photo(t, filepath.Join(dir, "a b", "é'.png"), 100)})
	settings, _ := lessontest.Mean.Set(nil, "overlay_line", lessontest.File(t, filepath.Join(dir, "cell.csv"), "1,2"))
	view := lesson.Request{
		Lesson:   lessontest.Mean,
		Inputs:   inputs,
		Seed:     3,
		Settings: settings.With("gain", lesson.Number(0.1)),
	}
	moved := filepath.Join(t.TempDir(), "after")
	if err := errors.Join(Tour{
		Steps: []Step{NewStep(view, "a \"b\"\nc")},
	}.Save(filepath.Join(dir, "t.peel"), course, nil), os.Rename(dir, moved)); err != nil {
		t.Fatal(err)
	}
	step := open(t, filepath.Join(moved, "t.peel")).Steps[0]
	r, err := step.Request(course)
	if err != nil || r.Seed != 3 || lessontest.Gain.Of(r.Settings) != 0.1 || step.Caption() != "a \"b\"\nc" ||
		!slices.Equal(r.Files(), []string{filepath.Join(moved, "a b", "é'.png"), filepath.Join(moved, "cell.csv")}) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestBadStepsAreNamedAndSavingDropsNothing(t *testing.T) {
	path := lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), `# For Tuesday.
version = 2
author = "Ada"
[[step]]
lesson = "future" # Not yet.
values = { warp = [1, 2] }
[[step]]
lesson = "mean"
photos = ["gone.png"]
[[step]]
lesson = "mean"
values.gain = 11
[[step]]
lesson = "count"
captoin = "x"
# The end.
`)
	before := open(t, path)
	problems := errors.Join(before.Problems(course)...).Error()
	for _, want := range []string{"version 2", `step 1: there is no lesson "future"`, "gone.png is missing", "step 3: gain must be a number from 0 to 10", "step 4: captoin"} {
		if !strings.Contains(problems, want) {
			t.Errorf("the problems lack %q: %s", want, problems)
		}
	}
	if _, err := before.Steps[3].Request(course); err != nil {
		t.Error(err)
	}
	if err := before.Save(path, course, nil); err != nil {
		t.Fatal(err)
	}
	after := open(t, path)
	if !reflect.DeepEqual(before, after) || strings.Count(lessontest.Read(t, path), "#") != 3 {
		t.Errorf("saving changed the tour:\n%s", lessontest.Read(t, path))
	}
}

func TestUnreadableToursNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                             "not a tour",
		"version = 1\n[[step]\n":       "line 2",
		"version = 1\nstep = 3":        "[[step]]",
		"version = 1\nx = \"caf\xe9\"": "UTF-8",
	} {
		_, err := Open(lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), text), course)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestACrashLosesNoStepAndSavingEndsTheDraft(t *testing.T) {
	drafts := filepath.Join(t.TempDir(), "drafts")
	crashed, _ := NewEditor(course, drafts)
	if err := crashed.Change(func(steps []Step) []Step {
		return append(steps, NewStep(lesson.Request{Lesson: lessontest.Count}, "kept"))
	}); err != nil {
		t.Fatal(err)
	}
	recovered, err := NewEditor(course, drafts)
	if err != nil || !recovered.Unsaved || recovered.Tour.Steps[0].Caption() != "kept" {
		t.Fatalf("recovered %+v, %v", recovered, err)
	}
	if err := recovered.Save(filepath.Join(t.TempDir(), "missing", "t.peel"), nil); err == nil || !recovered.Unsaved {
		t.Error("a failed save counted as a save")
	}
	err = recovered.Save(filepath.Join(t.TempDir(), "t.peel"), nil)
	next, _ := NewEditor(course, drafts)
	if err != nil || next.Unsaved {
		t.Errorf("the draft outlived the save: %v", err)
	}
}
