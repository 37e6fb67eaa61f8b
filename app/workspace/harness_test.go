package workspace

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"peel/app/experiment"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
	"peel/app/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// The fields of the test lessons.
const (
	gainField   = "mean/gain"
	regionField = "mean/region"
)

// shell drives a workspace from the test's goroutine, and keeps what a real shell would show.
type shell struct {
	t       testing.TB
	w       *Workspace
	updates chan func() View
	view    View
	// onView, if set, sees every view.
	onView func(View)
}

func newShell(t *testing.T) *shell { return startShell(t, lessontest.Course, t.TempDir()) }

func startShell(t testing.TB, course lesson.Course, kept string) *shell {
	s := unstartedShell(t, course, store.NewFolder(kept))
	s.send(resize(OnStage, 790, 540), Start{})
	return s
}

func unstartedShell(t testing.TB, course lesson.Course, kept store.Store) *shell {
	s := &shell{t: t, updates: make(chan func() View, 1<<16)}
	s.w = New(Config{
		Course: course,
		Columns: []experiment.Column{
			{Short: "Mean", Lesson: lessontest.Mean, Value: "mean"},
			{Short: "Count", Lesson: lessontest.Count, Value: "count"},
		},
		Store: kept,
		Later: func(update func() View) { s.updates <- update },
	})
	t.Cleanup(s.w.Close)
	return s
}

func resize(on Surface, width, height int) Resize {
	return Resize{On: on, Width: width, Height: height, Density: 1, TextZoom: 1}
}

// throughJSON returns a value as it arrives at the far end of a channel that carries only text.
func throughJSON[T any](t testing.TB, sent T) (received T) {
	t.Helper()
	text, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(text, &received)
	}
	if err != nil {
		t.Fatal(err)
	}
	return received
}

// send passes every intent through JSON, as a Web Worker would get it.
func (s *shell) send(intents ...Intent) {
	s.t.Helper()
	for _, intent := range intents {
		s.show(s.w.Do(throughJSON(s.t, Envelope{intent}).Intent))
	}
}

func (s *shell) show(view View) {
	s.view = view
	if s.onView != nil {
		s.onView(view)
	}
}

func (s *shell) until(what string, done func() bool) {
	s.t.Helper()
	timeout := time.After(5 * time.Minute)
	for !done() {
		select {
		case update := <-s.updates:
			s.show(update())
		case <-timeout:
			s.t.Fatalf("never saw %s; the view says %q and asks %+v", what, s.view.Stage.Answer, s.view.Questions)
		}
	}
}

// settle waits for the finished picture of the current state.
func (s *shell) settle() {
	s.t.Helper()
	s.until("a settled view", func() bool {
		learning := s.view.Playback.Playing && !s.w.page().Animated
		return s.view.Stage.Latest && s.view.Tasks.Running == 0 && !learning
	})
}

func (s *shell) expect(answer string) {
	s.t.Helper()
	s.settle()
	if !strings.Contains(s.view.Stage.Answer, answer) {
		s.t.Fatalf("the view says %q, want %q", s.view.Stage.Answer, answer)
	}
}

func (s *shell) expectTitle(photos string) {
	s.t.Helper()
	if s.view.Title != photos+" – Peel" {
		s.t.Errorf("the title is %q, want %q", s.view.Title, photos)
	}
}

// asked returns the ID of the newest question, which must say some words.
func (s *shell) asked(words string) int {
	s.t.Helper()
	questions := s.view.Questions
	if len(questions) == 0 {
		s.t.Fatalf("nothing says %q", words)
	}
	newest := questions[len(questions)-1]
	if !strings.Contains(newest.Title+"\n"+newest.Text, words) {
		s.t.Fatalf("the question is %+v, want %q", newest, words)
	}
	return newest.ID
}

func (s *shell) answer(words, text string) {
	s.t.Helper()
	s.send(Answer{Question: s.asked(words), Text: text})
}

func (s *shell) dismiss(words string) {
	s.t.Helper()
	s.send(Dismiss{Question: s.asked(words)})
}

func (s *shell) drop(paths ...string) {
	s.t.Helper()
	s.send(Drop{Paths: paths})
	s.settle()
}

func (s *shell) photo(name string, grey uint8) string {
	return lessontest.Photo(s.t, filepath.Join(s.t.TempDir(), name), grey)
}

func (s *shell) file(name, content string) string {
	return lessontest.File(s.t, filepath.Join(s.t.TempDir(), name), content)
}

func (s *shell) field(id string) Field {
	s.t.Helper()
	for _, field := range s.view.Fields {
		if field.ID == id {
			return field
		}
	}
	s.t.Fatalf("there is no field %s", id)
	return Field{}
}

// at returns a place in a figure on show, in fractions of its data area from the top left.
func (s *shell) at(figure int, across, down float64) Point {
	data := s.view.Stage.Figures[figure].Data
	return Point{
		X: data.Min.X + across*(data.Max.X-data.Min.X),
		Y: data.Min.Y + down*(data.Max.Y-data.Min.Y),
	}
}
