package workspace

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	"peel/app/tour"
)

func init() { register(ShowSpeaker{}, ResetClock{}) }

// speaker is the window that the class does not see.
type speaker struct {
	open bool
	// ticking is true while the clock's next second is awaited.
	ticking bool
	// next is a picture of the coming click, made for nextOf on the inputs nextOn.
	next   *image.RGBA
	nextOf stepClick
	nextOn selection
}

type stepClick struct {
	step  tour.StepID
	click tour.Click
}

// SpeakerView is what only the presenter sees. It can be opened, and put on another screen, before the talk.
type SpeakerView struct {
	// Place gives the step's number, its section and its build.
	Place string
	Title string
	Notes string
	// Next says what a click will do. NextImage shows it, and is nil until it is drawn.
	Next      string
	NextImage *image.RGBA
	// Elapsed is the length of the talk so far, and Time the time of day.
	Elapsed string
	Time    string
}

func (w *Workspace) speakerView() *SpeakerView {
	s, p := &w.podium.speaker, w.presentation
	if !s.open {
		return nil
	}
	view := &SpeakerView{Title: "Press F5 to present.", Time: time.Now().Format("15:04"), Elapsed: "0:00"}
	if !w.podium.started.IsZero() {
		seconds := int(time.Since(w.podium.started).Seconds())
		view.Elapsed = fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	if p == nil {
		return view
	}
	view.Place = p.placeWords()
	view.Title = w.titleAt(p.step(), p.click)
	view.Notes = p.step().Notes
	view.Next = "This is the end."
	if to, found := p.next(); found {
		view.Next = w.nextWords(to)
		if w.hasPreviewed(to) {
			view.NextImage = s.next
		}
	}
	return view
}

// hasPreviewed reports whether the speaker's picture is of a click, on what is selected now.
func (w *Workspace) hasPreviewed(at cue) bool {
	s := &w.podium.speaker
	return s.nextOf == w.presentation.stepClick(at) && s.nextOn.sameInputs(w.selection.own())
}

func (p *presentation) stepClick(at cue) stepClick {
	return stepClick{p.steps[at.index].ID, at.click}
}

func (p *presentation) placeWords() string {
	words := []string{fmt.Sprintf("Step %d of %d", p.index+1, len(p.steps))}
	if p.aside != nil {
		words[0] = fmt.Sprintf("Before step %d", p.index+1)
	}
	if p.section() != "" {
		words = append(words, p.section())
	}
	if p.step().Last() > 0 {
		words = append(words, fmt.Sprintf("%d of %d builds", max(p.click, 0), p.step().Last()))
	}
	if p.blank {
		words = append(words, "the screen is blank")
	}
	return strings.Join(words, " · ")
}

func (w *Workspace) nextWords(to cue) string {
	step := w.presentation.steps[to.index]
	if to.click > 0 {
		return "Next: " + w.buildWords(step, step.Builds[to.click-1])
	}
	return "Next: " + w.titleAt(step, to.click)
}

// buildWords says what a build does.
func (w *Workspace) buildWords(step tour.Step, b tour.Build) string {
	var words []string
	if b.Learn {
		words = append(words, "the learning starts")
	}
	if b.Reveal {
		words = append(words, "the recorded data appear")
	}
	if l, err := w.config.Course.Find(step.Lesson); err == nil {
		for _, p := range l.Params {
			if value, moved := b.Values[p.Name]; moved {
				words = append(words, fmt.Sprintf("%s goes to %s", p.Label, value))
			}
		}
	}
	if words == nil {
		return "only the words and figures change"
	}
	return strings.Join(words, "; ")
}

// keepTime has the view made again each second, while there is a clock in it.
func (w *Workspace) keepTime() {
	s := &w.podium.speaker
	if s.open && !s.ticking {
		s.ticking = true
		w.after(time.Second-time.Since(w.podium.started)%time.Second, func() { s.ticking = false })
	}
}

// previewNext starts on the picture of the coming click, and reports whether one was wanted.
func (w *Workspace) previewNext() bool {
	s, p := &w.podium.speaker, w.presentation
	to, found := p.next()
	if !s.open || !found || w.hasPreviewed(to) {
		return false
	}
	projector, step, of := w.projector(), p.steps[to.index], p.stepClick(to)
	on := *w.selection.own()
	w.startPreview(func(ctx context.Context) func() {
		sheet, err := projector.Sheet(ctx, step, to.click)
		if err != nil {
			sheet = tour.Failed(to.index+1, err).Dress.Apply(sheet)
		}
		next := projected(sheet, nextImageWidth)
		return func() { s.next, s.nextOf, s.nextOn = next, of, on }
	})
	return true
}

// ShowSpeaker opens or closes the speaker's window.
type ShowSpeaker struct{ Open bool }

func (i ShowSpeaker) apply(w *Workspace) { w.podium.speaker.open = i.Open }

// ResetClock starts the talk's time again.
type ResetClock struct{}

func (ResetClock) apply(w *Workspace) { w.podium.started = time.Now() }
