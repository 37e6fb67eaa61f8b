package main

import (
	"context"
	"time"

	"peel/app/lesson"
	"peel/app/runner"
)

// stage times the runner that the window uses.
type stage struct {
	*runner.Runner
	ctx    context.Context
	cancel context.CancelFunc
	frames chan *runner.Frame
	// playback is that of the last frame.
	playback runner.Playback
}

// delay is the wait for the first picture, and for the final one. They differ only after a preview.
type delay struct {
	first time.Duration
	final time.Duration
}

func newStage(ctx context.Context, cache *lesson.Cache) *stage {
	s := &stage{frames: make(chan *runner.Frame)}
	s.ctx, s.cancel = context.WithCancel(ctx)
	s.Runner = runner.NewRunner(cache, func(frame *runner.Frame) {
		select {
		case s.frames <- frame:
		case <-s.ctx.Done():
		}
	})
	return s
}

// Close ends the runner.
func (s *stage) Close() {
	s.cancel()
	s.Runner.Close()
}

// time gives an order, and waits for its final picture.
func (s *stage) time(order runner.Order) (delay, error) {
	order.Screen = sheet
	return s.after(func() { s.Show(order) })
}

// rest is time for an order that is not measured. It also waits for learning to end.
func (s *stage) rest(order runner.Order) error {
	_, err := s.time(order)
	animated := order.Request.Lesson.Page(order.Request.Settings).Animated
	for err == nil && (s.playback.Progress < 1 || s.playback.Playing && !animated) {
		_, err = s.after(func() {})
	}
	return err
}

// after does something to the runner, and waits for the frame that answers it.
func (s *stage) after(act func()) (d delay, err error) {
	start := time.Now()
	act()
	for {
		select {
		case <-s.ctx.Done():
			return d, s.ctx.Err()
		case frame := <-s.frames:
			d.final = time.Since(start)
			s.playback = frame.Playback
			frame.Release()
			_, latest := s.Status(frame)
			if d.first == 0 && (latest || frame.Rough) {
				d.first = d.final
			}
			if latest {
				return d, frame.Err
			}
		}
	}
}
