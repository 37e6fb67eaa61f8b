package main

import (
	"context"
	"errors"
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
	stage  *stage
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
		w.cache = lesson.NewCache(cacheBytes)
		w.stage = newStage(ctx, w.cache)
		err := work(w, ctx, request)
		w.stage.Close()
		if err != nil {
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

// reportDelays holds the first pictures to the target. If any was a preview, the final ones get a row too.
func (w *walk) reportDelays(r lesson.Request, action string, target time.Duration, delays ...delay) {
	var first, final []time.Duration
	for _, d := range delays {
		first = append(first, d.first)
		final = append(final, d.final)
	}
	previewed := !slices.Equal(first, final)
	w.report(r, action, target, first...)
	if previewed {
		w.report(r, "  then in full", untargeted, final...)
	}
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
	took, err := w.open(ctx, r)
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
		if err := w.page(ctx, r, i == 0); err != nil {
			return fmt.Errorf("page %s: %w", page.ID, err)
		}
	}
	return nil
}

// large drags the working size and a region, and then cancels the model at the greatest size.
func (w *walk) large(ctx context.Context, r lesson.Request) error {
	if r.Inputs == nil || r.Lesson.Learns {
		return nil
	}
	if _, err := w.open(ctx, r); err != nil {
		return err
	}
	for _, p := range []*lesson.Param{lesson.Size.Param, lesson.Region.Param} {
		if err := w.control(runner.Order{Request: r}, p); err != nil {
			return err
		}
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

// open puts a lesson on the stage from an empty cache, and returns how long its result took.
func (w *walk) open(ctx context.Context, r lesson.Request) (took time.Duration, err error) {
	if r.Lesson.Learns {
		if took, err = w.learn(ctx, r); err != nil {
			return 0, err
		}
		return took, w.stage.rest(runner.Order{Request: r})
	}
	opening, err := w.stage.time(runner.Order{Request: r})
	if err == nil {
		w.reportDelays(r, "first figure", firstFigure, opening)
	}
	return opening.final, err
}

// learn times a learning run and every one of its frames, where the runner would skip some.
func (w *walk) learn(ctx context.Context, r lesson.Request) (took time.Duration, err error) {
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
		return 0, err
	}
	frames, err := each(snapshots, func(s *lesson.Snapshot) (time.Duration, error) {
		start := time.Now()
		err := w.show(ctx, s, lesson.View{Request: r, Preview: true})
		return time.Since(start), err
	})
	if err != nil {
		return 0, err
	}
	w.report(r, "first frame", firstFrame, untilFirst+frames[0])
	w.report(r, "whole run", untargeted, took)
	w.report(r, "replay", redraw, frames...)
	return took, nil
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

func (w *walk) page(ctx context.Context, r lesson.Request, first bool) error {
	opening, err := w.stage.time(runner.Order{Request: r})
	if err != nil {
		return err
	}
	if !first {
		w.reportDelays(r, "open page", untargeted, opening)
	}
	if r.Lesson.Page(r.Settings).Animated {
		frames, err := each(make([]struct{}, w.steps), func(struct{}) (delay, error) {
			return w.stage.after(w.stage.Step)
		})
		if err != nil {
			return err
		}
		w.reportDelays(r, "animation", redraw, frames...)
	}
	return w.controlsOf(ctx, r, first)
}

// controlsOf works a page's controls, and then its first slider again beside a pin.
func (w *walk) controlsOf(ctx context.Context, r lesson.Request, first bool) error {
	var slider *lesson.Param
	for _, p := range r.Lesson.PageParams(r.Lesson.Page(r.Settings)) {
		relearns := r.Lesson.Learns && r.Lesson.Restarts(p)
		// What starts from the photo, or learns again, costs much the same on every page.
		if !w.controls.MatchString(p.Name) || !first && (relearns || slices.Contains(ofPhoto, p.Name)) {
			continue
		}
		var err error
		if relearns {
			err = w.relearn(ctx, r, p)
		} else {
			err = w.control(runner.Order{Request: r}, p)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
		if slider == nil && !relearns && p.Scalar() {
			slider = p
		}
	}
	if slider == nil || slider.Name == lesson.Size.Name {
		return nil
	}
	return w.control(runner.Order{Request: r, Pin: &lesson.Pinned{Request: r}}, slider)
}

var ofPhoto = []string{lesson.Size.Name, lesson.Region.Name, lesson.SceneOnly.Name, lesson.ArrayValues.Name, "encoding"}

// relearn times a change of p to the first frame of the new run, at the middle and the end of its range.
func (w *walk) relearn(ctx context.Context, r lesson.Request, p *lesson.Param) error {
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

// control times each step from a change of p to its picture. It starts and ends at the base.
func (w *walk) control(base runner.Order, p *lesson.Param) error {
	r := base.Request
	values, dragged := gesture(p, r.Settings.Get(p), w.steps)
	if values == nil {
		return nil
	}
	action := "choose "
	if dragged {
		action = "drag "
	}
	if base.Pin != nil {
		action = "pin, " + action
		if err := w.stage.rest(base); err != nil {
			return err
		}
	}
	target := redraw
	if p.Name == lesson.ArrayValues.Name { // It says how to read the file, and so starts from nothing.
		target = firstFigure
	}
	delays, err := each(values, func(v lesson.Value) (delay, error) {
		order := base
		order.Request.Settings = r.Settings.With(p.Name, v)
		order.Dragging = dragged
		return w.stage.time(order)
	})
	if err != nil {
		return err
	}
	w.reportDelays(r, action+p.Name, target, delays...)
	return w.stage.rest(base)
}

// each stops at the first error.
func each[T, R any](items []T, do func(T) (R, error)) (results []R, err error) {
	for _, item := range items {
		result, err := do(item)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}
