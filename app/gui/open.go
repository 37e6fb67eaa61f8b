package gui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/sound"
	"peel/app/input/table"
	"peel/app/lesson"
	"peel/app/tour"
	"peel/models/numeric/parallel"
)

func (w *Window) dropped(items []fyne.URI) {
	var paths []string
	for _, item := range items {
		if photo.FromBrowser(item.Path()) {
			w.report(photo.ErrFromBrowser)
			return
		}
		paths = append(paths, item.Path())
	}
	w.open(paths)
}

func (w *Window) openFile() { w.chooseFile(nil, func(path string) { w.open([]string{path}) }) }

// batch is the files of one drop, sorted by kind.
type batch struct {
	photos, sounds []lesson.Input
	tours, tables  []string
	failures       []error
	// listed holds the places in the batch of the photos in the strip so far.
	listed []int
}

// open loads whatever the user names: photos, folders, sounds, a tour or a table of data.
func (w *Window) open(paths []string) {
	if len(paths) == 0 {
		return
	}
	var b batch
	w.tasks.run("Loading photos", func(ctx context.Context, progress func(done, total int)) error {
		b.sort(ctx, paths)
		w.loadPhotos(ctx, &b, progress)
		return ctx.Err()
	}, func(cancelled error) {
		w.started = true
		w.sidebar.forgetPhotoLists()
		if cancelled == nil {
			w.useBatch(&b, len(paths))
		}
		w.refresh()
	})
}

func (b *batch) sort(ctx context.Context, paths []string) {
	for _, path := range paths {
		if lesson.IsControl(path) {
			photos, err := lesson.AppendInput(b.photos, path)
			b.photos, b.failures = photos, append(b.failures, err)
			continue
		}
		if absolute, err := filepath.Abs(path); err == nil && !input.Ref(path).Builtin() {
			path = absolute
		}
		switch {
		case tour.IsFile(path):
			b.tours = append(b.tours, path)
		case strings.EqualFold(filepath.Ext(path), ".csv"):
			b.tables = append(b.tables, path)
		case sound.IsSound(path):
			b.sounds = append(b.sounds, lesson.NewInput(input.Ref(path)))
		default:
			refs, err := photo.Expand(ctx, path)
			b.failures = append(b.failures, err)
			for _, ref := range refs {
				b.photos = append(b.photos, lesson.NewInput(ref))
			}
		}
	}
	// A bad sound must fail here, so that the view stays as it was.
	b.sounds = slices.DeleteFunc(b.sounds, func(in lesson.Input) bool {
		const sampleSeconds = 2
		_, err := sound.Load(ctx, string(in.Ref), sampleSeconds)
		b.failures = append(b.failures, err)
		return err != nil
	})
}

// loadPhotos decodes the batch on all cores, lists each photo as it arrives, and keeps the good ones.
func (w *Window) loadPhotos(ctx context.Context, b *batch, progress func(done, total int)) {
	photos, cache := b.photos, w.cache.ForPool(len(b.photos))
	failures := make([]error, len(photos))
	var done atomic.Int64
	parallel.Each(len(photos), func(i int) {
		if ctx.Err() != nil {
			return
		}
		in := photos[i].Original()
		img, err := lesson.Open(ctx, cache, in)
		failures[i] = err
		if err == nil {
			picture := thumbnail(img.Plane)
			w.do(func() {
				at, _ := slices.BinarySearch(b.listed, i)
				b.listed = slices.Insert(b.listed, at, i)
				w.library.add(in, at, picture)
				w.library.refresh()
				if !w.started && len(photos) > lesson.SmallPool { // Too many to keep the view waiting.
					w.started = true
					w.refresh()
				}
			})
		}
		if len(photos) > 1 {
			progress(int(done.Add(1)), len(photos))
		}
	})
	b.photos, b.failures = nil, append(b.failures, failures...)
	for i, in := range photos {
		if failures[i] == nil {
			b.photos = append(b.photos, in)
		}
	}
}

func (w *Window) useBatch(b *batch, named int) {
	if len(b.photos) > 0 {
		w.choose(b.photos)
		w.poolSelection = true
		w.library.strip.Reveal(slices.Index(w.library.all(), b.photos[0].Original()))
	}
	if len(b.sounds) > 0 {
		w.sounds = b.sounds
		all := w.Course.Lessons()
		if i := slices.IndexFunc(all, func(l *lesson.Lesson) bool {
			return l.Medium == input.Sound
		}); i >= 0 && len(b.photos) == 0 {
			w.lesson = all[i]
		}
	}
	// Beside other files, a table is more likely a stray than data to overlay.
	if len(b.tables) == 1 && named == 1 {
		b.failures = append(b.failures, w.overlay(b.tables[0]))
	}
	if len(b.tours) > 0 {
		w.afterSaving(func() { w.openTour(b.tours[0]) })
	}
	w.report(errors.Join(b.failures...))
}

// overlay lays the user's data over the current page's plot.
func (w *Window) overlay(path string) error {
	p, err := w.lesson.Param(lesson.OverlayParam(w.page().ID))
	if err != nil {
		return fmt.Errorf(
			"%s: this page has no plot for your own data; those that do offer \"Your data\" under More",
			filepath.Base(path),
		)
	}
	if _, _, err := table.Read(path); err != nil {
		return err
	}
	w.Set(p, lesson.Value{Text: path}, false)
	return nil
}
