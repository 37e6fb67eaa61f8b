package tour

import (
	"errors"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/figure/typeset"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons"
	"peel/app/runner"
)

var projector = Projector{Course: lessons.Course(), Cache: lesson.NewCache(128 << 20)}

func parsed(t *testing.T, content string) (read Tour) {
	t.Helper()
	if err := read.parse([]byte(content)); err != nil {
		t.Fatal(err)
	}
	return read
}

func sheetOf(t *testing.T, s Step, at Click) figure.Sheet {
	t.Helper()
	sheet, err := projector.Sheet(t.Context(), s, at)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

const slideAndBuilds = `version = 2
[[step]]
section = "Start"
title = "a^{2}"
lines = ["x_{1}", "two"]
equation = "y^{2}"
picture = "builtin:cat"
cite = "Barlow 1961"
notes = "Slowly."
[[step]]
lesson = "retina-filter"
predict = "What will it do?"
values = { page = "human" }
[[step.build]]
reveal = true
caption = "People agree"
[[step.build]]
seconds = 0.5
values = { size = 256 }
`

func TestASlideShowsItsWordsAsTypedBesideItsPicture(t *testing.T) {
	slide := sheetOf(t, parsed(t, slideAndBuilds).Steps[0], 0)
	asTyped := typeset.Plain(slide.Heading) == "a^{2}" && typeset.Plain(slide.Lines[0]) == "x_{1}"
	if !asTyped || slide.Equation != "y^{2}" {
		t.Errorf("the words are %q, %q and %q", slide.Heading, slide.Lines, slide.Equation)
	}
	if !slide.Figures.Figures()[0].Images[0].IsColour() || slide.Cite != "Barlow 1961" {
		t.Error("the picture or the source is missing")
	}
	if sheetOf(t, NewSlide("Alone"), 0).Figures != nil {
		t.Error("a slide without a picture has one")
	}
}

func TestASlideCanShowOneOfPeelsOwnFigures(t *testing.T) {
	slide := NewSlide("Last week")
	slide.Picture = filepath.Join(t.TempDir(), "figure.png")
	img := image.NewGray(image.Rect(0, 0, 90, 60))
	copy(img.Pix, slices.Repeat([]byte{255}, len(img.Pix)/2))
	encode := func(w io.Writer) error { return png.Encode(w, img) }
	if err := (export.Guard{}).Save(slide.Picture, input.Result.Marking(encode)); err != nil {
		t.Fatal(err)
	}
	if sheetOf(t, slide, 0).Figures.Figures()[0].Aspect != 1.5 {
		t.Error("the picture is not whole")
	}
}

func TestBuildsRevealTheDataAndChangeValues(t *testing.T) {
	step := parsed(t, slideAndBuilds).Steps[1]
	hasData := func(f *figure.Figure) bool { return slices.ContainsFunc(f.Series, figure.Series.IsData) }
	for at := step.First(); at <= step.Last(); at++ {
		sheet := sheetOf(t, step, at)
		revealed := at >= 1
		shown := sheet.Figures != nil && slices.ContainsFunc(sheet.Figures.Figures(), hasData)
		if shown != revealed || (sheet.Heading == "People agree") != revealed {
			t.Errorf("at click %d, %q shows the data: %v", at, sheet.Heading, shown)
		}
		r, _ := step.RequestAt(projector.Course, at)
		if (lesson.Size.Of(r.Settings) == 256) != (at == 2) {
			t.Errorf("at click %d the size is %d", at, lesson.Size.Of(r.Settings))
		}
	}
}

func TestSlidesAndBuildsAreSavedWhole(t *testing.T) {
	before := parsed(t, slideAndBuilds)
	content, err := before.encode()
	after := parsed(t, string(content))
	if err = errors.Join(err, errors.Join(after.Problems(projector.Course)...)); err != nil {
		t.Fatal(err)
	}
	for _, steps := range [][]Step{before.Steps, after.Steps} {
		for i := range steps {
			steps[i].ID, steps[i].written = 0, written{}
			for k := range steps[i].Builds {
				steps[i].Builds[k].written = written{}
			}
		}
	}
	if !reflect.DeepEqual(before.Steps, after.Steps) {
		t.Errorf("saving changed the steps:\n%s", content)
	}
}

func TestMistakesInSlidesAndBuildsNameTheirLines(t *testing.T) {
	for body, want := range map[string]string{
		"title = 'T'\ncaption = 'C'":                                  "line 4, step 1: caption has no effect",
		"title = 'T'\npicture = '/nowhere/a.png'":                     "line 4, step 1: /nowhere/a.png is missing",
		"lesson = 'pixels'\ntitle = 'T'":                              "line 4, step 1: title is for a slide",
		"lesson = 'pixels'\n[[step.build]]\nlearn = true":             "line 5, step 1: the lesson has no learning",
		"lesson = 'pixels'\n[[step.build]]\nseconds = nan":            "line 5, step 1: seconds must be",
		"lesson = 'pixels'\n[[step.build]]\n[[step.build]]\nlern = 1": "line 6, step 1: lern is not a key",
		"lesson = 'pixels'\n[[step.build]]\nvalues = { size = 1 }":    "line 5, step 1: size must be",
	} {
		problems := parsed(t, "version = 2\n[[step]]\n"+body).Problems(projector.Course)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("%q gives %v, want %q", body, problems, want)
		}
	}
}

func TestPhysiologyWaitsForTheBuildThatItWouldGiveAway(t *testing.T) {
	const page = "version = 2\n[[step]]\nlesson = 'retina-filter'\nvalues = { page = 'human' }\n[[step.build]]\n"
	builds := map[string]bool{"reveal = true": true, "values.size = 256": true, "caption = 'C'": false}
	for build, waits := range builds {
		step := parsed(t, page+build).Steps[0]
		if (sheetOf(t, step, 0).Physiology == "") != waits || sheetOf(t, step, 1).Physiology == "" {
			t.Errorf("before %s the foot says %q", build, sheetOf(t, step, 0).Physiology)
		}
	}
}

func TestARevealMovesNoPlot(t *testing.T) {
	for i, step := range builtinLecture(t).Steps {
		at := Click(slices.IndexFunc(step.Builds, func(b Build) bool { return b.Reveal && b.Figures == nil }))
		if at < 0 || step.Lesson != "tuning" && step.Lesson != "retina-filter" { // The others are slow.
			continue
		}
		screen := image.NewRGBA(image.Rect(0, 0, 1024, 700))
		before := render.Raster(screen, 1, sheetOf(t, step, at), render.Projector)
		after := render.Raster(screen, 1, sheetOf(t, step, at+1), render.Projector)
		for k, view := range before {
			if view.Data != after[k].Data {
				t.Errorf("step %d: %s moves from %v to %v", i+1, view.Figure.ID, view.Data, after[k].Data)
			}
		}
	}
}

func TestAPrintedStepHasAllItsCaptions(t *testing.T) {
	step := parsed(t, slideAndBuilds).Steps[1]
	step.Caption = "The theory predicts."
	sheet, err := Printer{Projector: projector}.sheet(t.Context(), step)
	if err != nil || sheet.Heading != "The theory predicts. People agree" {
		t.Errorf("the heading is %q: %v", sheet.Heading, err)
	}
}

func TestAPageBeforeItsLearningRunsNoFurther(t *testing.T) {
	frames := 0
	slow := lesson.Define(lesson.Spec[int]{
		Info: lesson.Info{ID: "slow", Title: "Slow"},
		Learn: func(j *lesson.Job, yield func(int, float64)) error {
			for ; frames < 100 && j.Err() == nil; frames++ {
				yield(frames, float64(frames)/99)
			}
			return j.Err()
		},
		Pages: []lesson.Page[int]{{
			PageInfo: lesson.PageInfo{ID: "only", Title: "Only"},
			Draw: func(_ *lesson.Job, frame int) (lesson.Scene, error) {
				return lesson.Scene{Answer: strconv.Itoa(frame)}, nil
			},
		}},
	})
	page, err := projector.Page(t.Context(), &runner.Order{Request: lesson.Request{Lesson: slow}, Unlearned: true})
	if err != nil || frames != 1 || !strings.HasSuffix(page.Sheet.Lead, " 0") {
		t.Errorf("after %d frames the page says %q, with error %v", frames, page.Sheet.Lead, err)
	}
}
