package runner

import (
	"runtime"
	"time"
)

const (
	// frameTime paces learning and moving stimuli, and leaves the cores to the model in between.
	frameTime = 33 * time.Millisecond
	// replayTime is how long each snapshot stays up in a replay.
	replayTime = 70 * time.Millisecond
	// framesShare limits the frames to one part in this many of the time, when they share a core with learning.
	framesShare = 6
)

// playhead is the place in a run that is on show. Pausing holds only the
// playhead: the model is over too soon to be worth stopping.
type playhead struct {
	index   int
	playing bool
	// following keeps to the newest snapshot.
	following bool
	// clock is the time of moving stimuli, in seconds.
	clock   float64
	stepped time.Time
	// painting is how long the last frame took.
	painting time.Duration
}

// advance moves a playing head, and returns when it next wants to move, or 0.
func (h *playhead) advance(m *run, animated bool, now time.Time) time.Duration {
	last := len(m.snapshots) - 1
	behind := h.index < last
	if !h.playing || !behind && !animated {
		return 0
	}
	pace := frameTime
	switch {
	case behind && !h.following:
		pace = replayTime
	case behind && runtime.GOMAXPROCS(0) == 1:
		pace = max(pace, framesShare*h.painting)
	}
	elapsed := now.Sub(h.stepped)
	finished := behind && h.following && m.done
	if elapsed < pace && !finished {
		return pace - elapsed
	}
	h.stepped = now
	h.index = min(h.index+1, max(last, 0))
	if h.following {
		h.index = max(last, 0)
	}
	if animated {
		h.clock += min(elapsed, 4*frameTime).Seconds()
	}
	return pace
}

func (h *playhead) pause() {
	h.playing = false
	h.following = false
}

// moving reports whether a later snapshot is about to replace the one on show.
func (h *playhead) moving(m *run) bool {
	return h.playing && m.order.Request.Lesson.Learns && (!m.done || h.index < len(m.snapshots)-1)
}

// control changes the playhead of the current run, and redraws.
func (r *Runner) control(change func(h *playhead, last int, animated bool)) {
	r.change(func() {
		if r.current != nil {
			last := max(len(r.current.snapshots)-1, 0)
			change(&r.head, last, r.animated())
			r.serial++
		}
	})
}

func (r *Runner) animated() bool {
	return r.order.Request.Lesson.Page(r.order.Request.Settings).Animated
}

// Toggle pauses, or plays. Playing a finished run replays it from the start.
func (r *Runner) Toggle() {
	r.control(func(h *playhead, last int, animated bool) {
		inMotion := h.moving(r.current) || animated && h.playing
		h.playing = !inMotion
		h.following = false
		h.stepped = time.Now()
		if h.playing && h.index == last && r.current.done && !animated {
			h.index = 0
		}
	})
}

// Step pauses, and moves on by one snapshot or one frame. It wraps at the end.
func (r *Runner) Step() {
	r.control(func(h *playhead, last int, animated bool) {
		h.pause()
		switch {
		case h.index < last:
			h.index++
		case animated:
			h.clock += frameTime.Seconds()
		case r.current.done:
			h.index = 0
		}
	})
}

// Seek pauses at a snapshot.
func (r *Runner) Seek(index int) {
	r.control(func(h *playhead, last int, _ bool) {
		h.pause()
		h.index = min(max(index, 0), last)
	})
}

// Replay plays the run from its start.
func (r *Runner) Replay() {
	r.control(func(h *playhead, _ int, _ bool) { *h = playhead{playing: true, stepped: time.Now()} })
}
