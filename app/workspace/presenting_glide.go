package workspace

import (
	"maps"
	"math"
	"time"

	"peel/app/lesson"
)

// glideTick fits within two frames of a screen.
const glideTick = 30 * time.Millisecond

// glide moves a lesson's numbers as a hand on their sliders would.
type glide struct {
	lesson *lesson.Lesson
	from   lesson.Settings
	to     lesson.Settings
	// now is what it set last. Any other settings are the presenter's, who has taken over.
	now     lesson.Settings
	started time.Time
	length  time.Duration
}

// at returns the settings at a share of the way. What is not a number changes at the start.
func (g *glide) at(share float64) lesson.Settings {
	eased := share * share * (3 - 2*share)
	settings := g.to
	for _, p := range g.lesson.Params {
		from, to := g.from.Get(p), g.to.Get(p)
		if from.Numbers == to.Numbers || p.Choices() != nil {
			continue
		}
		var between lesson.Value
		for i, start := range from.Numbers {
			between.Numbers[i] = start + eased*(to.Numbers[i]-start)
		}
		if p.Log {
			between.Numbers[0] = from.Numbers[0] * math.Pow(to.Numbers[0]/from.Numbers[0], eased)
		}
		settings = settings.With(p.Name, p.Nearest(between.Numbers[:]...))
	}
	return settings
}

func (w *Workspace) startGlide(to lesson.Settings, length time.Duration) {
	g := &glide{lesson: w.lesson(), from: w.settings(), to: to, now: w.settings(), started: time.Now(), length: length}
	w.presentation.glide = g
	if maps.Equal(g.at(0), g.at(1)) {
		w.endGlide()
	} else {
		w.moveGlide(g)
	}
}

func (w *Workspace) moveGlide(g *glide) {
	if w.presentation == nil || w.presentation.glide != g {
		return
	}
	share := float64(time.Since(g.started)) / float64(g.length)
	if share >= 1 || !w.follows(g) {
		w.endGlide()
		return
	}
	g.now = g.at(share)
	w.edit(g.now, w.values.seed, true)
	w.after(glideTick, func() { w.moveGlide(g) })
}

func (w *Workspace) follows(g *glide) bool {
	return w.lesson() == g.lesson && maps.Equal(w.settings(), g.now)
}

// endGlide goes to the end of any glide at once.
func (w *Workspace) endGlide() {
	p := w.presentation
	if p == nil || p.glide == nil {
		return
	}
	if w.follows(p.glide) {
		w.edit(p.glide.to, w.values.seed, false)
	}
	p.glide = nil
	w.values.dragging = false
}

// after changes the state once some time has passed.
func (w *Workspace) after(wait time.Duration, change func()) {
	time.AfterFunc(wait, func() { w.later(change) })
}
