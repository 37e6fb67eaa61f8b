package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
)

func TestATourPrintsAsSlidesOrAsAHandoutWithEveryWordOfItsNotes(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "tour.pdf")
	notes := strings.Repeat("say_{this}-1 ", 2000)
	content := "version = 2\n[[step]]\ntitle = 'x^{2}'\n[[step]]\nlesson = 'mean'\nnotes = '" + notes + "'\n"
	path := lessontest.File(t, filepath.Join(dir, "tour.peel"), content)

	peel(t, 0, "report", path, "--out", out)
	slides := pdfText(t, out)
	if strings.Count(slides, "\f") != 2 || !strings.Contains(slides, "x^{2}") || strings.Contains(slides, "say") {
		t.Errorf("the slides say %q", slides)
	}
	peel(t, 0, "report", path, "--notes", "--out", out)
	words := strings.Count(pdfText(t, out), "say_{this}-1")
	if words != 2000 {
		t.Errorf("the handout has %d words of 2000", words)
	}

	lessontest.File(t, path, content+"[[step]]\nlesson = 'nothing'")
	_, complaint := peel(t, exitBadInput, "report", path, "--out", out)
	if strings.Count(complaint, "step 3") != 1 || !strings.Contains(pdfText(t, out), "Step 3 cannot be shown") {
		t.Errorf("a bad step gave %q", complaint)
	}
}

func TestAStudentsWorkPrintsNoPhotoFromOutsideItsFolder(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "tour.pdf")
	lessontest.Photo(t, filepath.Join(dir, "private.png"), 9)
	const step = "[[step]]\nlesson = 'mean'\nask = 'Why?'\nphotos = '../private.png'"
	path := lessontest.File(t, filepath.Join(dir, "class", "ada.peel"), "version = 2\n"+step)
	peel(t, 0, "report", path, "--out", out)

	lessontest.File(t, path, "version = 2\nstudent = 'Ada'\n"+step)
	_, complaint := peel(t, exitBadInput, "report", path, "--out", out)
	if !strings.Contains(complaint, "its own folder") || !strings.Contains(pdfText(t, out), "private.png is missing") {
		t.Errorf("it said %q", complaint)
	}
}
