package export

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"peel/app/figure"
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
	notes := strings.Join(meanSheet(t, Report{}).Footnotes, " ")
	if !strings.Contains(notes, lessontest.Mean.Outputs[0].Label+" = ") {
		t.Errorf("the small print is %q", notes)
	}
}

func meanSheet(t *testing.T, report Report) figure.Sheet {
	t.Helper()
	report.Seed = 1
	page := report.drawSection(t.Context(), []ReportPage{mainPage(lessontest.Mean)})[0]
	if page.err != nil {
		t.Fatal(page.err)
	}
	return page.sheet
}

func TestAReportKeepsBackAWithheldAnswer(t *testing.T) {
	sheet := meanSheet(t, Report{Withheld: lessontest.Mean})
	words := sheet.Lead + strings.Join(sheet.Footnotes, " ")
	if strings.Contains(words, meanSheet(t, Report{}).Lead) || strings.Contains(words, "Numbers") {
		t.Errorf("the page says %q", words)
	}
}

func TestPartsAreUsedInOrderWhicheverIsMadeFirst(t *testing.T) {
	var used []int
	square := func(i int) int {
		time.Sleep(time.Duration(i%3) * time.Millisecond)
		return i * i
	}
	err := InOrder(t.Context(), 7, square, func(_, part int) { used = append(used, part) })
	if err != nil || !slices.Equal(used, []int{0, 1, 4, 9, 16, 25, 36}) {
		t.Errorf("used %v, %v", used, err)
	}
}

func TestAReportsPageGivesThePinsAnswer(t *testing.T) {
	request := lesson.Request{Lesson: lessontest.Mean, Seed: 1}
	pin := &lesson.Pinned{Name: "before", Request: request}
	pin.Request.Settings = lesson.Settings{"gain": lesson.Number(3)}
	sheet := meanSheet(t, Report{Pins: map[string]*lesson.Pinned{"mean": pin}})
	if !strings.Contains(sheet.Pinned, "“before”") || !strings.Contains(sheet.Pinned, "gain 3") {
		t.Errorf("the page says %q", sheet.Pinned)
	}
}
