package workspace

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"sync/atomic"

	"peel/app/figure"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/sound"
	"peel/app/input/table"
	"peel/app/lesson"
	"peel/app/tour"
	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
)

func init() { register(Start{}, Drop{}, AskToOpen{}) }

// Start restores the last session, and shows the first view once any files named at launch have loaded.
// Lesson may be empty.
type Start struct {
	Lesson string
	Files  []string
}

func (i Start) apply(w *Workspace) {
	w.restore()
	if i.Lesson != "" {
		Visit{Lesson: i.Lesson}.apply(w)
	}
	w.stage.started = len(i.Files) == 0
	w.open(i.Files...)
}

// Drop opens whatever the user hands over: photos, folders, sounds, a tour or a table of data.
type Drop struct{ Paths []string }

func (i Drop) apply(w *Workspace) {
	if slices.ContainsFunc(i.Paths, input.FromBrowser) {
		w.report(input.ErrFromBrowser)
		return
	}
	w.open(i.Paths...)
}

// AskToOpen asks for files, or for a folder, and opens them.
type AskToOpen struct{ Folder bool }

func (i AskToOpen) apply(w *Workspace) {
	if i.Folder {
		w.ask(Question{Kind: FolderToOpen, Title: "Open a folder"}, func(path string) { w.open(path) })
		return
	}
	question := Question{Kind: FilesToOpen, Title: "Open"}
	w.questions.add(&pending{Question: question, accept: func(answer Answer) { w.open(answer.Paths...) }})
}

// batch is the files of one drop, sorted by kind.
type batch struct {
	// first is true if the user, already at work, had no photos of their own.
	first bool
	// named has the paths that were given.
	named    []string
	folders  []string
	photos   []lesson.Input
	sounds   []lesson.Input
	tours    []string
	tables   []string
	failures []error
	// class is nil unless the files are students' submissions.
	class *tour.Class
}

func (w *Workspace) open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	b := &batch{first: w.stage.started && len(w.library.own) == 0}
	load := func(ctx context.Context, progress progressFunc) error {
		class, meant := w.readClass(ctx, paths)
		if meant {
			b.class = &class
			return ctx.Err()
		}
		for _, path := range input.WithoutTwins(paths) {
			b.add(ctx, path)
		}
		w.loadPhotos(ctx, b, progress)
		return ctx.Err()
	}
	w.runTask("Loading photos", load, func(cancelled error) {
		w.stage.started = true
		w.library.regroup(b.folders...)
		if cancelled == nil {
			w.useBatch(b)
		}
	})
	w.showIfSlow()
}

func (b *batch) add(ctx context.Context, path string) {
	if lesson.IsControl(path) {
		photos, err := lesson.AppendInput(b.photos, path)
		b.photos = photos
		b.failures = append(b.failures, err)
		return
	}
	if absolute, err := filepath.Abs(path); err == nil && !input.Ref(path).Builtin() {
		path = absolute
	}
	b.named = append(b.named, path)
	ref := input.Ref(path)
	medium := input.Classify(ref)
	if medium == input.Folder {
		medium = input.MostlyHolds(ctx, ref)
		b.folders = append(b.folders, path)
	}
	switch medium {
	case input.Tour:
		b.tours = append(b.tours, path)
	case input.Table:
		b.tables = append(b.tables, path)
	case input.Sound:
		refs, err := sound.Expand(ctx, path)
		b.failures = append(b.failures, err)
		for _, ref := range refs {
			b.addSound(ctx, string(ref))
		}
	default:
		refs, err := photo.Expand(ctx, path)
		b.failures = append(b.failures, err)
		for _, ref := range refs {
			b.photos = append(b.photos, lesson.NewInput(ref))
		}
	}
}

// addSound tries the sound first: a bad one must fail here, so that the view stays as it was.
func (b *batch) addSound(ctx context.Context, path string) {
	const sampleSeconds = 2
	if _, err := sound.Load(ctx, path, sampleSeconds); err != nil {
		b.failures = append(b.failures, err)
		return
	}
	b.sounds = append(b.sounds, lesson.NewInput(input.Ref(path)))
}

// loadPhotos runs in the background. It reads the batch on all cores, lists
// each photo as it arrives, and keeps the good ones.
func (w *Workspace) loadPhotos(ctx context.Context, b *batch, progress progressFunc) {
	photos := b.photos
	cache := w.cache.ForPool(len(photos))
	failures := make([]error, len(photos))
	var done atomic.Int64
	var listed []int // The photos in the strip so far, by their places in the batch.
	news := &gathering{w: w, pause: pauseFor(len(photos))}
	defer news.flush()
	list := func(i int, picture *image.RGBA) {
		news.later(func() {
			at, known := slices.BinarySearch(listed, i)
			if !known {
				listed = slices.Insert(listed, at, i)
			}
			w.library.add(photos[i].Original(), at, picture)
			if len(photos) > lesson.SmallPool { // Too many to keep the first view waiting.
				w.stage.started = true
			}
		})
	}
	sketchOf := func(i int) ([3]plane.Plane, error) {
		in := photos[i].Original()
		if i > 0 {
			return lesson.Sketch(ctx, cache, in)
		}
		glimpse, glimpsed := lesson.Glimpse(ctx, in)
		if glimpsed {
			list(i, figure.Thumbnail(glimpse))
		}
		sketch, err := lesson.SketchForShow(ctx, w.cache, in)
		if err != nil && glimpsed && ctx.Err() == nil {
			news.later(func() { w.library.remove(in) })
		}
		return sketch, err
	}
	parallel.Each(len(photos), func(i int) {
		if ctx.Err() != nil {
			return
		}
		sketch, err := sketchOf(i)
		failures[i] = err
		if err == nil {
			list(i, figure.Thumbnail(sketch))
		}
		if len(photos) > 1 {
			progress(int(done.Add(1)), len(photos))
		}
	})
	b.failures = append(b.failures, failures...)
	b.photos = nil
	for i, in := range photos {
		if failures[i] == nil {
			b.photos = append(b.photos, in)
		}
	}
}

func (w *Workspace) useBatch(b *batch) {
	if b.class != nil {
		w.startMarking(*b.class)
	}
	if len(b.photos) > 0 {
		w.selectPhotos(b.photos)
		w.selection.pooled = true
		w.effects.Reveal = photoID(b.photos[0].Original())
		if b.first && b.tours == nil && w.onOpeningPage() {
			w.showPortrait()
		}
	}
	if len(b.sounds) > 0 {
		w.selection.sounds = b.sounds
		if len(b.photos) == 0 && w.presentation == nil { // A step keeps its lesson.
			w.visitSoundLesson()
		}
	}
	// Beside other files, a table is more likely a stray than data to overlay.
	for _, path := range b.tables {
		err := fmt.Errorf("%s was passed over: to lay data over a plot, open it on its own", filepath.Base(path))
		if len(b.named) == 1 {
			err = w.overlay(path)
		}
		b.failures = append(b.failures, err)
	}
	if len(b.photos)+len(b.sounds) > 0 {
		w.noteOpened(b.named)
	}
	if len(b.tours) > 0 {
		w.openTours(b.tours)
	}
	w.report(errors.Join(b.failures...))
}

func (w *Workspace) visitSoundLesson() {
	for _, l := range w.config.Course.Lessons() {
		if l.Medium == input.Sound {
			w.visit(l)
			return
		}
	}
}

func (w *Workspace) askForOverlay() {
	question := Question{Kind: FileToOpen, Title: "Open your data", Extensions: []string{".csv", ".tsv", ".txt"}}
	w.ask(question, func(path string) { w.report(w.overlay(path)) })
}

// overlay lays the user's data over the current page's plot.
func (w *Workspace) overlay(path string) error {
	p, err := w.lesson().Param(lesson.OverlayParam(w.page().ID))
	if err != nil {
		const advice = `this page has no plot for your own data; those that do offer "Your data" under More`
		return fmt.Errorf("%s: %s", filepath.Base(path), advice)
	}
	if _, err := table.Read(path); err != nil {
		return err
	}
	w.set(p, lesson.Value{Text: path}, false)
	w.stage.redraw() // The same file may hold new numbers.
	return nil
}
