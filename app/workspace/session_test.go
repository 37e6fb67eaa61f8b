package workspace

import (
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/app/store"
)

func TestSessionVersion1IsRestoredButForAMissingFile(t *testing.T) {
	dir, kept := t.TempDir(), t.TempDir()
	lessontest.Photo(t, filepath.Join(dir, "a.png"), 204)
	lessontest.Photo(t, filepath.Join(dir, "b.png"), 153)
	lessontest.File(t, filepath.Join(dir, "class.peel"), testTour)
	fixture := strings.ReplaceAll(lessontest.Read(t, "testdata/session1.json"), "DIR", filepath.ToSlash(dir))
	lessontest.File(t, filepath.Join(kept, sessionName), fixture)

	s := startShell(t, lessontest.Course, kept)
	window := s.view.Effects.Window
	s.dismiss("gone.png is missing")
	s.send(Undo{})
	s.expect("gain 3, mean 0.60")
	s.expect("gain 2, mean 0.80")
	own, _ := s.strip()
	editor := s.view.TourEditor
	got := []any{own, s.view.Pin.Name, editor.Name, editor.Chosen, window, len(s.view.Recent), s.w.values.seed}
	want := []any{[]string{"a.png", "b.png"}, "First", "class.peel", 1, SizeWindow{1200, 800}, 2, uint64(4)}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("restored %v, want %v", got, want)
	}

	s.w.Close()
	next := startShell(t, lessontest.Course, kept)
	if !reflect.DeepEqual(next.w.savedSession(), s.w.savedSession()) || next.view.Questions != nil {
		t.Errorf("the next start has %+v", next.w.savedSession())
	}
	next.send(Visit{Lesson: "count"})
	next.expect("count 7")
}

func TestTheSessionIsKeptWithoutQuitting(t *testing.T) {
	kept := t.TempDir()
	s := startShell(t, lessontest.Course, kept)
	s.send(Visit{Lesson: "count"})
	s.until("the session to be written", func() bool { return s.w.session.kept != nil })
	s.w.session.writer.Flush()
	if startShell(t, lessontest.Course, kept).w.lesson().ID != "count" {
		t.Error("a crash would have lost the lesson")
	}
}

func TestNoDamagedSessionStopsTheStart(t *testing.T) {
	for _, content := range []string{
		"", "null", `{"version": 1, "photos": 3}`, `{"version": 99}`, `{"version": 1, "lesson": "me`,
		`{"version": 1, "lesson": "x", "selected": ["control:x"], "window": {"width": -1}, "tour": {"chosen": -4}}`,
		`{"version": 1, "compare": {"columns": [{"lesson": "mean", "value": "x"}], "up": 7}, "sweeps": null}`,
		`{"version": 1, "values": {"mean": {"gain": "NaN", "x": ""}}, "pins": [{"lesson": "x"}], "selected": [""]}`,
	} {
		kept := t.TempDir()
		lessontest.File(t, filepath.Join(kept, sessionName), content)
		s := startShell(t, lessontest.Course, kept)
		s.dismiss("Not everything could be restored")
		s.expect("gain 1,")
	}
}

func TestPasteOpensAPictureOrFiles(t *testing.T) {
	s := newShell(t)
	s.send(Paste{Picture: []byte(lessontest.Read(t, s.photo("a.png", 153))), Text: "https://example.org/a.png"})
	s.expect("mean 0.60")
	uri := url.URL{Scheme: "file", Path: s.photo("a+b #1.png", 204)}
	s.send(Paste{Text: uri.String() + "\r\n\"" + s.photo("b.png", 153) + "\"\r\n"})
	s.expect("mean 0.70")
	s.send(Paste{Text: "words"})
	s.dismiss("neither a picture nor files")
}

func TestQuittingWaitsForAFileThatIsBeingWritten(t *testing.T) {
	s := newShell(t)
	path := filepath.Join(t.TempDir(), "learning.gif")
	s.send(Visit{Lesson: "count"}, ExportLearning{})
	s.answer("Save GIF", path)
	s.send(Quit{})
	s.answer("still being written", finishChoice)
	var fractions []float64
	s.onView = func(view View) { fractions = append(fractions, view.Tasks.Fraction) }
	s.until("the end", func() bool { return s.view.Effects.Quit })
	if _, err := os.Stat(path); err != nil || slices.Max(fractions) != 1 {
		t.Errorf("quit after %v: %v", fractions, err)
	}
}

// slowStore lets a test decide when each write ends.
type slowStore struct {
	store.Store
	gate   chan struct{}
	writes *int
}

func (s slowStore) Write(name string, content []byte) error {
	<-s.gate
	if name != sessionName {
		*s.writes++
	}
	return s.Store.Write(name, content)
}

func TestTypingDoesNotWaitForTheDraft(t *testing.T) {
	kept := slowStore{Store: store.NewFolder(t.TempDir()), gate: make(chan struct{}), writes: new(int)}
	s := unstartedShell(t, lessontest.Course, kept)
	s.send(resize(OnStage, 400, 300), Start{})
	s.openTestTour()
	for keys := range 100 {
		s.caption(0, strings.Repeat("a", keys+1))
	}
	close(kept.gate)
	s.w.tour.Flush()
	if *kept.writes > 2 {
		t.Errorf("100 keys wrote %d drafts", *kept.writes)
	}
}
