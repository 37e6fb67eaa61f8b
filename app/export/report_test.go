package export

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func TestAReportShowsTheMainPageWhicheverWasVisited(t *testing.T) {
	l := *lessontest.Mean
	l.Pages = []lesson.PageInfo{{ID: "made-up", Synthetic: true}, {ID: "main"}, {ID: "visited"}}
	visited := lesson.Settings{lesson.PageParam: {Text: "visited"}, "gain": lesson.Number(3)}
	settings := Report{Settings: map[string]lesson.Settings{l.ID: visited}}.request(mainPage(&l)).Settings
	if settings[lesson.PageParam].Text != "main" || lessontest.Gain.Of(settings) != 3 {
		t.Errorf("the report has %v", settings)
	}
}

func TestThereIsNoReportOnABlackPhoto(t *testing.T) {
	var black strings.Builder
	if err := png.Encode(&black, image.NewGray(image.Rect(0, 0, 64, 64))); err != nil {
		t.Fatal(err)
	}
	photo := lessontest.File(t, filepath.Join(t.TempDir(), "black.png"), black.String())
	report := Report{Pages: MainPages(lessontest.Course), Inputs: []lesson.Input{lesson.NewInput(input.Ref(photo))}}
	_, err := report.Save(t.Context(), photo+".pdf", Guard{})
	_, missing := os.Stat(photo + ".pdf")
	if err == nil || !strings.Contains(err.Error(), "black.png") || missing == nil {
		t.Errorf("the report gave %v", err)
	}
}

func TestNothingExpandsInAWindowsCommand(t *testing.T) {
	for argument, want := range map[string]string{
		`C:\a.png`:       `peel C:\a.png`,
		`C:\Ada's & co`:  `peel "C:\Ada's & co"`,
		`C:\$x\Ada's`:    `& peel 'C:\$x\Ada''s'`,
		`C:\%x%\Ada’s é`: `& peel 'C:\%x%\Ada’’s é'`,
	} {
		got := quoteForWindows([]string{"peel", argument})
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheCoverIsInColour(t *testing.T) {
	_, cover, unread := Report{}.open(t.Context(), []lesson.Input{{Ref: "builtin:blossom"}})
	if unread != nil || !cover.Figures()[0].Images[0].IsColour() {
		t.Errorf("the cover is grey (%v)", unread)
	}
}

func TestAReportsPagesAreChosenByName(t *testing.T) {
	pages, err := ParseReportPages(lessontest.Course, []string{"count", "mean:all"})
	if err != nil || len(pages) != 1+len(lessontest.Mean.Pages) || pages[0].Lesson != lessontest.Count {
		t.Errorf("the pages are %v, %v", pages, err)
	}
	for _, name := range []string{"", "nothing", "mean:", "mean:nothing"} {
		if _, err := ParseReportPages(lessontest.Course, []string{name}); err == nil {
			t.Errorf("%q was taken for a page", name)
		}
	}
}

func TestAReportGivesNumbersTheirLabels(t *testing.T) {
	request := lesson.Request{Lesson: lessontest.Mean, Seed: 1}
	sheet, _, err := Report{cache: lesson.NewCache(1 << 24)}.page(t.Context(), request)
	notes := strings.Join(sheet.Footnotes, " ")
	if err != nil || !strings.Contains(notes, lessontest.Mean.Outputs[0].Label+" = ") {
		t.Errorf("the small print is %q, %v", notes, err)
	}
}

func TestAReportsPageGivesThePinsAnswer(t *testing.T) {
	request := lesson.Request{Lesson: lessontest.Mean, Seed: 1}
	pin := &lesson.Pinned{Name: "before", Request: request}
	pin.Request.Settings = lesson.Settings{"gain": lesson.Number(3)}
	report := Report{cache: lesson.NewCache(1 << 24), Pins: map[string]*lesson.Pinned{"mean": pin}}
	sheet, _, err := report.page(t.Context(), request)
	if err != nil || !strings.Contains(sheet.Pinned, "“before”") || !strings.Contains(sheet.Pinned, "gain 3") {
		t.Errorf("the page says %q, %v", sheet.Pinned, err)
	}
}
