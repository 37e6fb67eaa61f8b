package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons"
	"peel/app/runner"
)

// The targets.
const (
	firstFigure = 500 * time.Millisecond
	firstFrame  = 200 * time.Millisecond
	cancelling  = 50 * time.Millisecond
	redraw      = 33 * time.Millisecond
	untargeted  = time.Duration(0)
)

const cacheBytes = 96 << 20

// sheet is the picture in a window of 1920×1080.
var sheet = runner.Screen{Pixels: image.Pt(1660, 860), Density: 1, Zoom: 1, Theme: render.Light}

// walk works the lessons as the window does, one step after another.
type walk struct {
	*bench
	canvas *image.RGBA
	cache  *lesson.Cache
	// pin, if set, is shown beside every frame.
	pin *figure.Pin
}

func (b *bench) walkLessons(ctx context.Context) error {
	paths, err := b.jpegs(1, image.Pt(1024, 683), 1)
	if err != nil {
		return err
	}
	return b.walk(ctx, paths[0], (*walk).lesson)
}

// walkLarge works the lessons of one photo on 12 megapixels.
func (b *bench) walkLarge(ctx context.Context) error {
	paths, err := b.jpegs(1, image.Pt(4000, 3000), 2)
	if err != nil {
		return err
	}
	return b.walk(ctx, paths[0], (*walk).large)
}

func (b *bench) walk(ctx context.Context, photo string, work func(*walk, context.Context, lesson.Request) error) error {
	w := &walk{bench: b, canvas: image.NewRGBA(image.Rectangle{Max: sheet.Pixels})}
	fmt.Printf("\n%-14s %-13s %-26s %8s %8s %7s\n", "lesson", "page", "action (times in ms)", "median", "p95", "target")
	for _, l := range lessons.Course().Lessons() {
		if !b.lessons.MatchString(l.ID) {
			continue
		}
		request := lesson.Request{Lesson: l, Seed: lesson.DefaultSeed}
		if l.TakesPhotos() && l.Count != lesson.Many {
			request.Inputs = []lesson.Input{lesson.NewInput(input.Ref(photo))}
		}
		if err := work(w, ctx, request); err != nil {
			return fmt.Errorf("%s: %w", l.ID, err)
		}
	}
	return nil
}

func (w *walk) report(r lesson.Request, action string, target time.Duration, times ...time.Duration) {
	slices.Sort(times)
	quantile := func(q float64) time.Duration { return times[int(math.Ceil(q*float64(len(times))))-1] }
	verdict := ""
	if target != untargeted {
		verdict = fmt.Sprintf(" %7.0f%s", milliseconds(target), w.verdict(quantile(0.95) <= target))
	}
	fmt.Printf("%-14s %-13s %-26s %8.1f %8.1f%s\n", r.Lesson.ID, r.Lesson.Page(r.Settings).ID, action,
		milliseconds(quantile(0.5)), milliseconds(quantile(0.95)), verdict)
}

func milliseconds(d time.Duration) float64 { return 1000 * d.Seconds() }

// show draws and rasterises one frame.
func (w *walk) show(ctx context.Context, s *lesson.Snapshot, view lesson.View) error {
	drawing, err := s.Draw(ctx, view)
	if err == nil {
		sheet.Draw(w.canvas, drawing.Sheet.WithPin(w.pin))
	}
	return err
}

func (w *walk) lesson(ctx context.Context, r lesson.Request) error {
	last, took, err := w.open(ctx, r)
	if err != nil {
		return err
	}
	if took > cancelling {
		w.cancel(ctx, r, took)
	}
	for i, page := range r.Lesson.Pages {
		if !w.pages.MatchString(page.ID) {
			continue
		}
		r.Settings = r.Settings.With(lesson.PageParam, lesson.Value{Text: page.ID})
		if err := w.page(ctx, r, last, i == 0); err != nil {
			return fmt.Errorf("page %s: %w", page.ID, err)
		}
	}
	return nil
}

// large drags the working size, and then cancels the model at the greatest.
func (w *walk) large(ctx context.Context, r lesson.Request) error {
	if r.Inputs == nil || r.Lesson.Learns {
		return nil
	}
	last, _, err := w.open(ctx, r)
	if err != nil {
		return err
	}
	if err := w.control(ctx, r, last, lesson.Size.Param); err != nil {
		return err
	}
	r.Settings = r.Settings.With(lesson.Size.Name, lesson.Number(lesson.Size.Max))
	start := time.Now()
	if _, err := r.Run(ctx, lesson.NewCache(cacheBytes)); err != nil {
		return err
	}
	took := time.Since(start)
	w.report(r, "model at the greatest size", untargeted, took)
	w.cancel(ctx, r, took)
	return nil
}

// open runs a lesson from an empty cache, and returns its result and how long the model took.
func (w *walk) open(ctx context.Context, r lesson.Request) (last *lesson.Snapshot, took time.Duration, err error) {
	w.cache = lesson.NewCache(cacheBytes)
	var snapshots []*lesson.Snapshot
	var untilFirst time.Duration
	start := time.Now()
	err = r.Compute(ctx, w.cache, false, func(s *lesson.Snapshot) {
		snapshots = append(snapshots, s)
		if len(snapshots) == 1 {
			untilFirst = time.Since(start)
		}
	})
	took = time.Since(start)
	if err != nil {
		return nil, 0, err
	}
	frames, err := timeEach(snapshots, func(s *lesson.Snapshot) error {
		return w.show(ctx, s, lesson.View{Request: r, Preview: r.Lesson.Learns})
	})
	if err != nil {
		return nil, 0, err
	}
	if r.Lesson.Learns {
		w.report(r, "first frame", firstFrame, untilFirst+frames[0])
		w.report(r, "whole run", untargeted, took)
		w.report(r, "replay", redraw, frames...)
	} else {
		w.report(r, "first figure", firstFigure, untilFirst+frames[0])
	}
	return snapshots[len(snapshots)-1], took, nil
}

// cancel interrupts the model early, midway and late, and times how long it takes to stop.
func (w *walk) cancel(ctx context.Context, r lesson.Request, whole time.Duration) {
	var delays []time.Duration
	for _, percent := range []time.Duration{10, 40, 70} {
		deadline := time.Now().Add(whole * percent / 100)
		ctx, stop := context.WithDeadline(ctx, deadline)
		_, _ = r.Run(ctx, lesson.NewCache(cacheBytes)) // It has just run without error.
		delays = append(delays, max(time.Since(deadline), 0))
		stop()
	}
	w.report(r, "cancel", cancelling, delays...)
}

func (w *walk) page(ctx context.Context, r lesson.Request, s *lesson.Snapshot, first bool) error {
	page, start := r.Lesson.Page(r.Settings), time.Now()
	if err := w.show(ctx, s, lesson.View{Request: r}); err != nil {
		return err
	}
	w.report(r, "open page", untargeted, time.Since(start))
	if page.Animated {
		frames, err := timeEach(make([]struct{}, w.steps), func(struct{}) error {
			return w.show(ctx, s, lesson.View{Request: r, Time: time.Since(start).Seconds()})
		})
		if err != nil {
			return err
		}
		w.report(r, "animation", redraw, frames...)
	}
	return w.controlsOf(ctx, r, s, first)
}

// controlsOf works a page's controls, and then its first slider again beside a pin.
func (w *walk) controlsOf(ctx context.Context, r lesson.Request, s *lesson.Snapshot, first bool) error {
	var slider *lesson.Param
	for _, p := range r.Lesson.PageParams(r.Lesson.Page(r.Settings)) {
		relearns := r.Lesson.Learns && r.Lesson.Restarts(p)
		// What starts from the photo, or learns again, costs much the same on every page.
		if !w.controls.MatchString(p.Name) || !first && (relearns || slices.Contains(ofPhoto, p.Name)) {
			continue
		}
		work := w.control
		if relearns {
			work = w.relearn
		}
		if err := work(ctx, r, s, p); err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
		if slider == nil && !relearns && (p.Kind() == lesson.NumberKind || p.Kind() == lesson.IntKind) {
			slider = p
		}
	}
	if slider == nil || slider.Name == lesson.Size.Name {
		return nil
	}
	pinned := lesson.Pinned{Request: r}
	drawing, err := s.Draw(ctx, pinned.View(r, s))
	if err != nil {
		return err
	}
	w.pin = new(pinned.Beside(r, drawing, nil))
	defer func() { w.pin = nil }()
	return w.control(ctx, r, s, slider)
}

var ofPhoto = []string{lesson.Size.Name, lesson.Region.Name, lesson.SceneOnly.Name, lesson.ArrayValues.Name, "encoding"}

// relearn times a change of p to the first frame of the new run, at the middle and the end of its range.
func (w *walk) relearn(ctx context.Context, r lesson.Request, _ *lesson.Snapshot, p *lesson.Param) error {
	if slices.Contains(ofPhoto, p.Name) {
		return nil // The first frame from an empty cache covers these.
	}
	values, dragged := gesture(p, r.Settings.Get(p), 3)
	if dragged {
		values = values[1:]
	}
	var times []time.Duration
	for _, v := range values {
		r.Settings = r.Settings.With(p.Name, v)
		run, stop := context.WithCancel(ctx)
		var shown error
		start := time.Now()
		err := r.Compute(run, w.cache, dragged, func(s *lesson.Snapshot) {
			shown = w.show(run, s, lesson.View{Request: r, Preview: true})
			times = append(times, time.Since(start))
			stop()
		})
		stop()
		if shown != nil || !errors.Is(err, context.Canceled) {
			return errors.Join(shown, err)
		}
	}
	if times != nil {
		w.report(r, "relearn "+p.Name, firstFrame, times...)
	}
	return nil
}

// control times each step from a change of p to the finished picture.
func (w *walk) control(ctx context.Context, r lesson.Request, s *lesson.Snapshot, p *lesson.Param) error {
	values, dragged := gesture(p, r.Settings.Get(p), w.steps)
	action, target := map[bool]string{true: "drag ", false: "choose "}[dragged], redraw
	if w.pin != nil {
		action = "pin, " + action
	}
	if p.Name == lesson.ArrayValues.Name { // It says how to read the file, and so starts from nothing.
		target = firstFigure
	}
	times, err := timeEach(values, func(v lesson.Value) error {
		r.Settings = r.Settings.With(p.Name, v)
		if r.Lesson.Restarts(p) {
			if err := r.Compute(ctx, w.cache, dragged, func(next *lesson.Snapshot) { s = next }); err != nil {
				return err
			}
		}
		return w.show(ctx, s, lesson.View{Request: r, Preview: dragged})
	})
	if err == nil && times != nil {
		w.report(r, action+p.Name, target, times...)
	}
	return err
}

func timeEach[T any](items []T, do func(T) error) (times []time.Duration, err error) {
	for _, item := range items {
		start := time.Now()
		if err := do(item); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start))
	}
	return times, nil
}
