package workspace

import (
	"fmt"
	"math"
)

func init() { register(PlayOrPause{}, NextFrame{}, Seek{}) }

// PlaybackView is the place in a learning run or a moving stimulus.
type PlaybackView struct {
	// Plays is true if the page can be played, and Learns if it has a run to seek in.
	Plays   bool
	Learns  bool
	Playing bool
	// Position runs from 0 to 1, and KeyStep is one frame of it.
	Position float64
	KeyStep  float64
	Text     string
}

func (w *Workspace) playbackView() PlaybackView {
	learns := w.lesson().Learns
	view := PlaybackView{Plays: learns || w.page().Animated, Learns: learns}
	if w.stage.frame == nil {
		return view
	}
	p := w.stage.frame.Playback
	view.Playing = p.Playing
	view.KeyStep = 1 / float64(max(p.Count-1, 1))
	view.Position = float64(p.Index) * view.KeyStep
	switch {
	case !w.stage.frame.Request.Lesson.Learns || p.Count == 0:
	case p.Progress < 1:
		view.Position *= p.Progress
		view.Text = fmt.Sprintf("Learning… %.0f%%", 100*p.Progress)
	default:
		view.Text = fmt.Sprintf("Frame %d of %d", p.Index+1, p.Count)
	}
	return view
}

// PlayOrPause pauses, or plays. Playing a finished run replays it.
type PlayOrPause struct{}

func (PlayOrPause) apply(w *Workspace) { w.runner.Toggle() }

// NextFrame pauses, and moves on by one frame.
type NextFrame struct{}

func (NextFrame) apply(w *Workspace) { w.runner.Step() }

// Seek pauses at a position in the run, from 0 to 1.
type Seek struct{ Position float64 }

func (i Seek) apply(w *Workspace) {
	if w.stage.frame == nil {
		return
	}
	last := w.stage.frame.Playback.Count - 1
	w.runner.Seek(int(math.Round(i.Position * float64(last))))
}
