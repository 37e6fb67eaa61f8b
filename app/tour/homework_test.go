package tour

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/figure/typeset"
	"peel/app/lesson/lessontest"
)

func TestTheExercisesAreTenSoundQuestions(t *testing.T) {
	exercises, err := Exercises()
	problems := exercises.Problems(projector.Course)
	answered, asked := exercises.Answered()
	if err != nil || problems != nil || answered != 0 || asked != 10 {
		t.Errorf("%d of %d are answered: %v %v", answered, asked, err, problems)
	}
}

func TestPrintingKeepsAHiddenAnswerHiddenAndShowsThePin(t *testing.T) {
	const content = "version = 2\n[[step]]\nlesson = 'pixels'\nask = 'Why?'\nhide_answer = true\n" +
		"pin = { name = 'Earlier', photos = 'builtin:cat' }\n"
	for work, hidden := range map[string]bool{"answer = 'So'": true, "answer = 'So', first_answer = 'So'": false} {
		step := parsed(t, content+"work = {"+work+"}").Steps[0]
		sheet, err := Printer{Projector: projector}.sheet(t.Context(), step)
		pin := typeset.Plain(sheet.Pinned)
		if err != nil || strings.Contains(sheet.Lead, "is hidden") != hidden || !strings.Contains(pin, "Earlier") {
			t.Errorf("with %s the page says %q and %q: %v", work, sheet.Lead, pin, err)
		}
	}
}

func TestAStepThatCannotBeShownGetsAPageWithoutItsFolder(t *testing.T) {
	printed := parsed(t, "version = 2\n[[step]]\ntitle = 'A'\n[[step]]\nlesson = 'pixels'\nphotos = '/home/ada/a.png'")
	printer := Printer{Projector: projector, Progress: func(int, int) {}}
	path := filepath.Join(t.TempDir(), "tour.pdf")
	failures, err := printer.Save(t.Context(), printed, path, export.Guard{})
	content, _ := os.ReadFile(path)
	if err != nil || len(failures) != 1 || strings.Count(string(content), "/Type /Page\n") != 2 {
		t.Fatalf("printing gave %v and %v", failures, err)
	}
	cause := printer.failureSheet(1, printed.Steps[1], failures[0]).Lead
	if !strings.Contains(cause, "a.png is missing") || strings.Contains(cause, "ada") {
		t.Errorf("the page says %q", cause)
	}
}

func TestAPinThatCannotBeReadLeavesTheFigureOnItsPage(t *testing.T) {
	damaged := lessontest.File(t, filepath.Join(t.TempDir(), "damaged.png"), "text")
	step := parsed(t, "version = 2\n[[step]]\nlesson = 'pixels'\npin.photos = '"+damaged+"'").Steps[0]
	sheet, err := Printer{Projector: projector}.sheet(t.Context(), step)
	if err != nil || sheet.Figures == nil || !strings.Contains(sheet.Pinned, "cannot be shown: damaged.png") {
		t.Errorf("the page says %q: %v", sheet.Pinned, err)
	}
}
