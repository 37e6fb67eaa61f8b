package main

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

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
}

func (b *bench) walkLessons(ctx context.Context) error {
	paths, err := b.jpegs(1, image.Pt(1024, 683), 1)
	if err != nil {
		return err
	}
	w := walk{bench: b, canvas: image.NewRGBA(image.Rectangle{Max: sheet.Pixels})}
	fmt.Printf("\n%-14s %-13s %-26s %8s %8s %7s\n", "lesson", "page", "action (times in ms)", "median", "p95", "target")
	for _, l := range lessons.Course().Lessons() {
		if !b.lessons.MatchString(l.ID) {
			continue
		}
		request := lesson.Request{Lesson: l, Seed: lesson.DefaultSeed}
		if l.TakesPhotos() && l.Count != lesson.Many {
			request.Inputs = []lesson.Input{lesson.NewInput(input.Ref(paths[0]))}
		}
		if err := w.lesson(ctx, request); err != nil {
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
		sheet.Draw(w.canvas, drawing.Sheet)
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
	for _, p := range r.Lesson.PageParams(page) {
		// What changes the photo itself costs much the same on every page.
		ofPhoto := p.Name == lesson.Size.Name || p.Name == lesson.Region.Name || p.Name == "encoding"
		if w.controls.MatchString(p.Name) && (first || !ofPhoto) && (!r.Lesson.Learns || !r.Lesson.Restarts(p)) {
			if err := w.control(ctx, r, s, p); err != nil {
				return fmt.Errorf("%s: %w", p.Name, err)
			}
		}
	}
	return nil
}

// control times each step from a change of p to the finished picture.
func (w *walk) control(ctx context.Context, r lesson.Request, s *lesson.Snapshot, p *lesson.Param) error {
	values, dragged := gesture(p, r.Settings.Get(p), w.steps)
	action, target := map[bool]string{true: "drag ", false: "choose "}[dragged], redraw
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
