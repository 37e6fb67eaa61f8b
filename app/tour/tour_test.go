package tour

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"peel/app/export"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
	"peel/app/store"
)

var course = lessontest.Course

func open(t *testing.T, path string) Tour {
	t.Helper()
	opened, _, err := Open(path, course)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func save(t *testing.T, saved Tour, path string) (content string) {
	t.Helper()
	if _, err := saved.Save(path, course, export.Guard{}); err != nil {
		t.Fatal(err)
	}
	return lessontest.Read(t, path)
}

func openText(t *testing.T, text string) Tour {
	t.Helper()
	return open(t, lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), text))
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
			step.Caption,
			step.Predict,
			step.Controls,
			step.Figures,
		}
		want := []any{
			"mean", []string{photo, "control:phases", "builtin:cat"}, uint64(7), 2.5,
			lesson.Rect{Y: 0.25, W: 1, H: 0.5}, "A photo beside the tour", "How bright is it?",
			[]string{"gain"}, []string{"line"},
		}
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
	save(t, Tour{Steps: []Step{NewStep(view, nil, "a \"b\"\nc")}}, filepath.Join(dir, "t.peel"))
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	step := open(t, filepath.Join(moved, "t.peel")).Steps[0]
	r, err := step.Request(course)
	if err != nil || r.Seed != 3 || lessontest.Gain.Of(r.Settings) != 0.1 || step.Caption != "a \"b\"\nc" ||
		!slices.Equal(r.Files(), []string{filepath.Join(moved, "a b", "é'.png"), filepath.Join(moved, "cell.csv")}) {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestBadStepsAreNamedAndSavingDropsNothing(t *testing.T) {
	path := lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), `# For Tuesday.
version = 3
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
	for _, want := range []string{
		"version 3", "line 3: author is not a key", `line 5, step 1: there is no lesson "future"`,
		"gone.png is missing", "line 12, step 3: gain must be a number from 0 to 10", "line 15, step 4: captoin",
	} {
		if !strings.Contains(problems, want) {
			t.Errorf("the problems lack %q: %s", want, problems)
		}
	}
	if _, err := before.Steps[3].Request(course); err != nil {
		t.Error(err)
	}
	saved := save(t, before, path)
	for _, kept := range []string{"version = 3", "author = 'Ada'", "warp = '1,2'", "captoin = 'x'", "gone.png"} {
		if !strings.Contains(saved, kept) {
			t.Errorf("saving dropped %s:\n%s", kept, saved)
		}
	}
	if strings.Count(saved, "#") != 3 || save(t, open(t, path), path) != saved {
		t.Errorf("saving changed the tour:\n%s", saved)
	}
}

func TestUnreadableToursNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                             "not a tour",
		"version = 1\n[[step]\n":       "line 2",
		"version = 1\nstep = 3":        "[[step]]",
		"version = 1\nx = \"caf\xe9\"": "UTF-8",
	} {
		_, _, err := Open(lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), text), course)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestVersion2KeepsAPin(t *testing.T) {
	dir := t.TempDir()
	photo := lessontest.Photo(t, filepath.Join(dir, "photos", "grey.png"), 100)
	text := lessontest.Read(t, "testdata/version2.peel")
	path := lessontest.File(t, filepath.Join(dir, "class.peel"), text)
	opened := open(t, path)
	pin, err := opened.Steps[0].Pinned(course)
	if err != nil || opened.Problems(course) != nil {
		t.Fatal(err, opened.Problems(course))
	}
	r := pin.Request
	got := []any{pin.Name, pin.Frame, r.Lesson.ID, lesson.Words(r.Inputs), r.Seed, lessontest.Gain.Of(r.Settings)}
	if !reflect.DeepEqual(got, []any{"Before", 2, "mean", []string{photo}, uint64(3), 4.0}) {
		t.Errorf("the pin is %v", got)
	}
	saved := save(t, opened, path)
	if strings.ReplaceAll(saved, "'", `"`) != text {
		t.Errorf("saved as\n%s", saved)
	}
}

func TestEveryMistakeHasItsLineAndSurvivesSaving(t *testing.T) {
	const step = "version = 1\n[[step]]\nlesson = 'mean'\n"
	for text, cause := range map[string]string{
		"version = 1\n[[steps]]\nlesson = 'mean'": "line 2: steps is not a key",
		step + "caption = 2024":                   "line 4, step 1: caption must be text",
		step + "\nfigures = [1]":                  "line 5, step 1: figures must be a list",
		step + "seed = -1":                        "line 4, step 1: seed must be a whole number",
		step + "values = 3":                       "line 4, step 1: values must be a table",
		step + "controls = ['x']":                 "line 4, step 1: ",
		step + "[step.pin]\nnaem = 'x'":           "line 5, step 1: naem is not a key",
		step + "[step.pin.values]\n\ngain = 99":   "line 6, step 1: gain must be",
	} {
		opened := openText(t, text)
		problems := opened.Problems(course)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), cause) {
			t.Errorf("%q gave %v", text, problems)
		}
		saved := save(t, opened, filepath.Join(t.TempDir(), "t.peel"))
		if len(openText(t, saved).Problems(course)) != 1 {
			t.Errorf("%q was saved as %q", text, saved)
		}
	}
	typo := openText(t, step+"figures = ['line', 'typo']").Steps[0]
	err := typo.CheckFigures(t.Context(), course, lesson.NewCache(1<<24))
	if err == nil || !strings.Contains(err.Error(), `line 4: the page has no figure "typo"`) {
		t.Errorf("a wrong figure gave %v", err)
	}
}

func TestATourPastALimitIsRefused(t *testing.T) {
	const deep = 20_000
	var crowded strings.Builder
	for i := range mostKeysInTable + 1 {
		fmt.Fprintf(&crowded, "k%d = 1\n", i)
	}
	for text, cause := range map[string]string{
		strings.Repeat("a.", deep) + "a = 1":                               "at most 16 deep",
		"[" + strings.Repeat("a.", deep) + "a]":                            "at most 16 deep",
		"a = " + strings.Repeat("[", 99) + strings.Repeat("]", 99):         "at most 16 deep",
		"a = " + strings.Repeat("{a=", 99) + "1" + strings.Repeat("}", 99): "at most 16 deep",
		strings.Repeat("[[step]]\n", MostSteps+1):                          "at most 5000 steps",
		strings.Repeat("[[a]]\n", mostKeys):                                "at most 250000 keys",
		crowded.String():                                                   "at most 1000 keys in one table",
		"a = [" + strings.Repeat("1,", mostMarks) + "]":                    "at most 2000000 commas",
	} {
		err := new(Tour).parse([]byte("version = 2\n" + text))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q gave %v", text, err)
		}
	}
	path := lessontest.File(t, filepath.Join(t.TempDir(), "t.peel"), "")
	if err := os.Truncate(path, MostBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, _, err := Open(path, course); !errors.Is(err, tooLargeError(MostBytes)) {
		t.Errorf("a large file gave %v", err)
	}
	wide := "version = 2\n[" + strings.Repeat("a", 5000) + "]\n"
	for i := range 500 {
		wide += fmt.Sprintf("b%d.c = 1\n", i)
	}
	if len(save(t, openText(t, wide), path)) > 2*len(wide) {
		t.Error("saving made the tour much larger")
	}
}

func TestADraftOfRelease01IsRecoveredPastADamagedOne(t *testing.T) {
	dir := t.TempDir()
	photo := lessontest.Photo(t, filepath.Join(dir, "photos", "grey.png"), 100)
	lessontest.File(t, filepath.Join(dir, "drafts", "1.peel"), lessontest.Read(t, "testdata/draft1.peel"))
	damaged := lessontest.File(t, filepath.Join(dir, "drafts", "2.peel"), "[[")
	e := NewEditor(course, store.NewFolder(dir), func(err error) { t.Error(err) })
	defer e.Close()
	recovered, err := e.Recover()
	if !recovered || !e.Unsaved() || err == nil || lessontest.Read(t, damaged+".damaged") != "[[" {
		t.Fatalf("recovered %t: %v", recovered, err)
	}
	step := e.Tour().Steps[0]
	if step.Caption != "Left by a crash of 0.1: *{as typed}" || step.Photos[0] != photo || step.Values["gain"] != "2" {
		t.Errorf("the step is %+v", step)
	}
	if e.Save(filepath.Join(dir, "missing", "t.peel"), export.Guard{}) == nil || !e.Unsaved() {
		t.Error("a failed save counted as a save")
	}
	err = e.Save(filepath.Join(dir, "t.peel"), export.Guard{})
	if _, left := os.Stat(filepath.Join(dir, "drafts", "1.peel")); err != nil || left == nil {
		t.Errorf("the draft outlived the save: %v", err)
	}
}

func TestRelinkingTellsNamesakesApartOrLeavesThem(t *testing.T) {
	dir := t.TempDir()
	day := lessontest.Photo(t, filepath.Join(dir, "day", "photo.png"), 1)
	lessontest.Photo(t, filepath.Join(dir, "night", "photo.png"), 2)
	moves := Relink(t.Context(), []string{"/old/day/photo.png", "/old/dusk/photo.png", "/old/none.png"}, dir)
	if !reflect.DeepEqual(moves, Moves{"/old/day/photo.png": day}) {
		t.Errorf("found %v", moves)
	}
}

func TestADraftComesBackWhateverWasTyped(t *testing.T) {
	for _, typed := range []string{"a\x00\x1b\x7f\u0085\u2028\ufeff\r\n\t", `''' """ \`} {
		kept := store.NewFolder(t.TempDir())
		failed := func(err error) { t.Error(err) }
		editor := NewEditor(course, kept, failed)
		editor.Change(Tour{Student: typed, Steps: []Step{{Lines: []string{typed}}}})
		editor.Close()
		again := NewEditor(course, kept, failed)
		_, err := again.Recover()
		if err != nil || again.Tour().Student != typed {
			t.Errorf("%q came back as %q: %v", typed, again.Tour().Student, err)
		}
		again.Close()
	}
}
