package workspace

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"peel/app/lesson/lessontest"
	"peel/app/store"
	"peel/app/tour"
	"peel/models/numeric/random"
)

// mortalStore is a window's store, which a kill cuts off as the system would: no more writes, and no claims.
type mortalStore struct {
	*store.Folder
	mutex  sync.Mutex
	dead   bool
	claims []string
}

func (m *mortalStore) ifAlive(act func() error) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.dead {
		return fs.ErrClosed
	}
	return act()
}

func (m *mortalStore) Write(name string, content []byte) error {
	return m.ifAlive(func() error { return m.Folder.Write(name, content) })
}

func (m *mortalStore) Remove(name string) error {
	return m.ifAlive(func() error { return m.Folder.Remove(name) })
}

func (m *mortalStore) Claim(name string) bool {
	m.claims = append(m.claims, name)
	return m.Folder.Claim(name)
}

func (m *mortalStore) kill() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.dead = true
	for _, name := range m.claims {
		m.Release(name)
	}
}

// instance is a running Peel, with the captions that its user has reason to expect.
type instance struct {
	*shell
	store *mortalStore
	want  []string
	// seen lists the states of this tour that undo and redo may bring back.
	seen [][]string
}

// world is some windows that share a store and three tours' files.
type world struct {
	t       *testing.T
	rng     *rand.Rand
	kept    string
	photo   string
	paths   []string
	windows []*instance
	// files has what each file must hold, and orphans the unsaved tours of killed windows.
	files   map[string][]string
	orphans [][]string
	serial  int
}

func (w *world) fresh() string {
	w.serial++
	return fmt.Sprint("step ", w.serial)
}

func (w *world) start() {
	in := &instance{store: &mortalStore{Folder: store.NewFolder(w.kept)}}
	in.shell = unstartedShell(w.t, lessontest.Course, in.store)
	in.send(Start{})
	in.want = captions(in.w.tour.steps())
	at := slices.IndexFunc(w.orphans, func(orphan []string) bool { return slices.Equal(orphan, in.want) })
	switch {
	case len(w.orphans) > 0 && at >= 0 && in.w.tour.Unsaved():
		w.orphans = slices.Delete(w.orphans, at, at+1)
	case len(w.orphans) > 0 || in.w.tour.Unsaved():
		w.t.Fatalf("a start has %q, and the lost tours are %q", in.want, w.orphans)
	}
	w.windows = append(w.windows, in)
}

func (w *world) end(in *instance, killed bool) {
	if killed {
		if in.w.tour.Unsaved() {
			w.orphans = append(w.orphans, in.want)
		}
		in.store.kill()
	}
	in.w.Close()
	w.windows = slices.DeleteFunc(w.windows, func(other *instance) bool { return other == in })
}

func (w *world) writeFile(path string) {
	w.files[path] = []string{w.fresh()}
	lessontest.File(w.t, path, fmt.Sprintf("version = 1\n[[step]]\nlesson = 'mean'\ncaption = '%s'", w.files[path][0]))
}

// edit changes the tour at random, and the model likewise.
func (w *world) edit(in *instance) {
	want := slices.Clone(in.want)
	at, to := w.rng.IntN(max(len(want), 1)), w.rng.IntN(max(len(want), 1))
	switch kind := w.rng.IntN(6); {
	case kind == 0 || len(want) == 0:
		in.send(CloseTourEditor{}, AddStep{})
		want = append(want, in.w.page().Question)
	case kind == 1:
		want[at] = w.fresh()
		in.caption(at, want[at])
		in.w.tour.Flush() // A key may be lost in the moment that its draft takes to write.
	case kind == 2:
		in.send(DuplicateStep{Step: in.step(at)})
		want = slices.Insert(want, at, want[at])
	case kind == 3:
		in.send(MoveStep{Step: in.step(at), To: to})
		moved := want[at]
		want = slices.Insert(slices.Delete(want, at, at+1), to, moved)
	case kind == 4:
		in.send(UpdateStep{Step: in.step(at)})
	default:
		in.send(DeleteStep{Step: in.step(at)})
		want = slices.Delete(want, at, at+1)
	}
	in.seen = append(in.seen, in.want, want)
	in.want = want
}

func (w *world) travel(in *instance) {
	in.send(anyOf(w.rng, []Intent{Undo{}, Undo{}, Redo{}}))
	got := captions(in.w.tour.steps())
	if slices.ContainsFunc(in.seen, func(state []string) bool { return slices.Equal(state, got) }) {
		in.want = got
	}
}

// outcome is what a user's answers allowed to happen.
type outcome struct {
	discarded bool
	reloaded  bool
	// overwrite is the file that may be replaced, whatever it holds.
	overwrite string
}

// converse answers every question at random.
func (w *world) converse(in *instance) (said outcome, quit bool) {
	for {
		quit = quit || in.view.Effects.Quit
		in.until("the tasks to end", func() bool {
			quit = quit || in.view.Effects.Quit
			return in.view.Tasks.Running == 0
		})
		if len(in.view.Questions) == 0 {
			return said, quit
		}
		q := in.view.Questions[len(in.view.Questions)-1]
		said.reloaded = said.reloaded || q.Title == "Tour reloaded"
		if q.Kind == Message || w.rng.IntN(6) == 0 {
			in.send(Dismiss{Question: q.ID})
			continue
		}
		text := ""
		switch q.Kind {
		case PathToSave:
			text = anyOf(w.rng, w.paths)
			said.overwrite = text
		case Decision:
			text = anyOf(w.rng, q.Choices)
		}
		said.discarded = said.discarded || text == discardChoice
		if text == overwriteChoice {
			said.overwrite = in.w.tour.File().Path
		}
		in.send(Answer{Question: q.ID, Text: text})
	}
}

// command sends an intent that may save or close the tour, and checks that the steps went where the user said.
func (w *world) command(in *instance, intent Intent) {
	own := in.w.tour.File()
	unsaved, changed, revision := in.w.tour.Unsaved(), own.Changed(), in.w.tour.Revision()
	if len(in.want) == 0 && own.Path == "" {
		w.edit(in) // Saving no steps would add one.
		unsaved = true
	}
	in.send(intent)
	said, quit := w.converse(in)
	stored := false
	for _, path := range w.paths {
		saved, _, _ := tour.Open(path, lessontest.Course)
		holdsMine := slices.Equal(captions(saved.Steps), in.want)
		if holdsMine && (path == said.overwrite || path == own.Path && !changed) {
			w.files[path] = in.want
			stored = true
		}
	}
	closed := quit || !in.w.tour.Holds(revision)
	if closed && unsaved && !stored && !said.discarded {
		w.t.Fatalf("%T lost %q", intent, in.want)
	}
	if closed || said.reloaded {
		in.seen = append(in.seen, in.want, w.files[in.w.tour.File().Path])
		in.want = w.files[in.w.tour.File().Path]
	}
	if closed {
		in.seen = nil
	}
	if quit {
		w.end(in, false)
	}
}

func (w *world) act() {
	in := anyOf(w.rng, w.windows)
	switch roll := w.rng.IntN(20); {
	case roll < 7:
		w.edit(in)
	case roll < 10:
		w.travel(in)
	case roll < 16:
		open := Drop{Paths: []string{anyOf(w.rng, w.paths)}}
		photo := Drop{Paths: []string{w.photo}}
		commands := []Intent{open, open, photo, SaveTour{}, SaveTour{}, SaveTour{As: true}, NewTour{}, Quit{}}
		w.command(in, anyOf(w.rng, commands))
	case roll == 16:
		w.writeFile(anyOf(w.rng, w.paths))
	case roll == 17:
		w.end(in, true)
	case len(w.windows) < 3:
		w.start()
	}
	if len(w.windows) == 0 {
		w.start()
	}
}

func (w *world) check() {
	for _, in := range w.windows {
		in.expectCaptions(in.want...)
	}
	for path, want := range w.files {
		saved, _, err := tour.Open(path, lessontest.Course)
		if err != nil || !slices.Equal(captions(saved.Steps), want) {
			w.t.Fatalf("%s has %q, want %q: %v", filepath.Base(path), captions(saved.Steps), want, err)
		}
	}
}

func TestRandomWorkInSeveralWindowsLosesNoStep(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &world{t: t, rng: random.New(seed, "nothing lost"), kept: t.TempDir(), files: map[string][]string{}}
			w.photo = lessontest.Photo(t, filepath.Join(t.TempDir(), "photo.png"), 100)
			dir := t.TempDir()
			for _, name := range []string{"a.peel", "b.peel", "c.peel"} {
				w.paths = append(w.paths, filepath.Join(dir, name))
				w.writeFile(filepath.Join(dir, name))
			}
			w.start()
			for range 150 {
				w.act()
				w.check()
			}
			for len(w.windows) > 0 {
				w.end(w.windows[0], true)
			}
			for len(w.orphans) > 0 {
				w.start()
			}
		})
	}
}
