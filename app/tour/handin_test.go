package tour

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"peel/app/export"
	"peel/app/lesson/lessontest"
)

// unseenWorksheet says "unseen" wherever its student cannot look, and names a photo in such places.
const unseenWorksheet = `# unseen
version = 2
student = "Ada"
draft_of = "unseen"
[[step]] # unseen
lesson = "mean"
ask = "Why?"
notes = "unseen"
cite = "unseen"
title = "unseen"
marks = "unseen"
picture = '%[2]s'
photos = '%[2]s'
build = [{ caption = "unseen" }]
work = { answer = "So", lesson = "mean", photos = '%[1]s', grade = "unseen", pin = { odd = "unseen" } }
[[step]]
title = "A slide"
photos = '%[2]s'
work.answer = "unseen"
[[step]]
lesson = "mean"
controls = "unseen"
photos = '%[3]s'
`

func TestAHandInHoldsOnlyWhatItsStudentCanSee(t *testing.T) {
	home := t.TempDir()
	mine := lessontest.Photo(t, filepath.Join(home, "mine.png"), 10)
	lessontest.File(t, mine, lessontest.Read(t, mine)+"unseen")
	hidden := lessontest.Photo(t, filepath.Join(home, "unseen.png"), 20)
	unshown := lessontest.Photo(t, filepath.Join(home, "unshown.png"), 30)
	work := openText(t, fmt.Sprintf(unseenWorksheet, mine, hidden, unshown))

	folder := t.TempDir()
	zipped, printed := filepath.Join(folder, "a.zip"), filepath.Join(folder, "b.pdf")
	if err := (export.Guard{}).Save(zipped, work.Archive(t.Context(), course, "a")); err != nil {
		t.Fatal(err)
	}
	printer := Printer{Projector: Projector{Course: course}, Progress: func(int, int) {}}
	if _, err := printer.Save(t.Context(), work, printed, export.Guard{}); err != nil {
		t.Fatal(err)
	}
	attached, err := export.Attached(printed, MostBytes)
	if err != nil || strings.Contains(string(attached), "unseen") || strings.Contains(string(attached), ".png") {
		t.Errorf("the PDF carries %s: %v", attached, err)
	}
	archive, _ := os.ReadFile(zipped)
	if strings.Contains(string(archive), "unseen") {
		t.Errorf("the archive holds %q", archive)
	}
	class := ReadClass(t.Context(), course, []string{folder})
	if len(class.Submissions) != 2 || class.Rows()[1][2] != "So" || class.Rows()[2][2] != "So" {
		t.Fatalf("the answers are %q: %v", class.Rows(), class.Unread)
	}
	_, kept := unpacked(t, class.Submissions[0])
	if len(kept) != 1 || kept["mine.png"] == "" {
		t.Errorf("the archive's files are %q", kept)
	}
}
