package workspace

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"peel/app/figure"
	"peel/app/figure/render"
	"peel/app/tour"
)

func init() {
	register(ToggleBlank{}, ToggleOverview{}, ToggleSpotlight{}, TypeDigit{}, EraseDigit{}, Confirm{}, BackOut{})
	register(PlayNextSound{})
}

// jumpPause is how long a typed number waits for another digit, or for Confirm.
const jumpPause = 1500 * time.Millisecond

const cardsOnShow = render.CardColumns * render.CardRows

// podiumTools is what the presenter has switched on.
type podiumTools struct {
	blank     bool
	spotlight bool
	// overview is true while thumbnails are on show, with a mark on one.
	overview bool
	marked   int
	// jump is the number typed so far, and digits counts every one ever typed.
	jump   string
	digits int
	// played is the last sound that PlayNextSound played.
	played string
}

// Spotlight is a circle on the stage. Its Radius is a share of the stage's height.
type Spotlight struct {
	At     Point
	Radius float64
}

func (w *Workspace) spotlight() *Spotlight {
	const radius = 0.16
	if !w.presentation.spotlight || w.presentation.overview {
		return nil
	}
	at := w.stage.view.Pointer.At
	if at == (Point{}) { // The pointer has never been there.
		at = Point{X: 0.5, Y: 0.5}
	}
	return &Spotlight{At: at, Radius: radius}
}

// ToggleSpotlight darkens all but a circle round the pointer, or ends that.
type ToggleSpotlight struct{}

func (ToggleSpotlight) apply(w *Workspace) {
	if w.presentation != nil {
		w.presentation.spotlight = !w.presentation.spotlight
	}
}

// ToggleBlank blanks the screen, or shows it again.
type ToggleBlank struct{}

func (ToggleBlank) apply(w *Workspace) {
	if w.presentation != nil {
		w.presentation.blank = !w.presentation.blank
	}
}

// ToggleOverview shows thumbnails of the steps on the stage, or the step again. A click on one goes there.
type ToggleOverview struct{}

func (ToggleOverview) apply(w *Workspace) {
	p := w.presentation
	if p != nil {
		w.endGlide()
		p.overview = !p.overview
		p.blank = false
		p.marked = p.index
	}
}

func (p *presentation) mark(index int) { p.marked = min(max(index, 0), len(p.steps)-1) }

// firstCard is the step at the top left of the overview.
func (p *presentation) firstCard() int { return p.marked / cardsOnShow * cardsOnShow }

func (p *presentation) carded() []tour.Step {
	return p.steps[p.firstCard():min(p.firstCard()+cardsOnShow, len(p.steps))]
}

func (w *Workspace) overviewCards() (cards []figure.Card) {
	p := w.presentation
	for i, step := range p.carded() {
		index := p.firstCard() + i
		cards = append(cards, figure.Card{
			Section: figure.Literal(step.Section),
			Label:   fmt.Sprintf("*{%d} %s", index+1, figure.Literal(w.stepTitle(step))),
			Image:   w.tour.previews.made[step.ID].large,
			Chosen:  index == p.marked,
		})
	}
	return cards
}

// inOverview reports whether a surface shows the steps' thumbnails.
func (w *Workspace) inOverview(on Surface) bool {
	return on == OnStage && w.presentation != nil && w.presentation.overview
}

func (w *Workspace) clickCard(at Point) {
	JumpTo{Step: w.presentation.firstCard() + render.CardAt(at.X, at.Y)}.apply(w)
}

// TypeDigit adds to the number of the step to go to. A 0 on its own brings the built-in photos back.
type TypeDigit struct{ Digit int }

func (i TypeDigit) apply(w *Workspace) {
	p := w.presentation
	switch {
	case p == nil || i.Digit < 0 || i.Digit > 9:
	case p.jump == "" && i.Digit == 0:
		SelectDefault{}.apply(w)
	case len(p.jump) < len(strconv.Itoa(tour.MostSteps)):
		w.typeJump(p.jump + strconv.Itoa(i.Digit))
	}
}

func (w *Workspace) typeJump(number string) {
	p := w.presentation
	p.jump = number
	p.digits++
	typed := p.digits
	w.after(jumpPause, func() {
		if w.presentation == p && p.digits == typed && p.jump != "" {
			Confirm{}.apply(w)
		}
	})
}

func (p *presentation) jumpIndex() int {
	number, _ := strconv.Atoi(p.jump) // It holds only digits.
	return number - 1
}

// jumpBadge says where the number typed so far leads, or is "".
func (w *Workspace) jumpBadge() string {
	p := w.presentation
	switch {
	case p == nil || p.jump == "":
		return ""
	case !inRange(p.jumpIndex(), p.steps):
		return "There is no step " + p.jump
	}
	return fmt.Sprintf("Go to %s: %s", p.jump, w.stepTitle(p.steps[p.jumpIndex()]))
}

// EraseDigit takes back the last digit typed, or else goes back a click.
type EraseDigit struct{}

func (EraseDigit) apply(w *Workspace) {
	p := w.presentation
	if p != nil && p.jump != "" {
		w.typeJump(p.jump[:len(p.jump)-1])
	} else {
		Advance{By: -1}.apply(w)
	}
}

// Confirm goes to the step whose number was typed, or to the one marked in the overview, or else on by a click.
type Confirm struct{}

func (Confirm) apply(w *Workspace) {
	p := w.presentation
	switch {
	case p == nil:
	case p.jump != "":
		to := p.jumpIndex()
		p.jump = ""
		JumpTo{Step: to}.apply(w)
	case p.overview:
		JumpTo{Step: p.marked}.apply(w)
	default:
		Advance{By: 1}.apply(w)
	}
}

// BackOut is Escape while presenting. It ends a typed number, the overview or the spotlight, or else the presentation.
type BackOut struct{}

func (BackOut) apply(w *Workspace) {
	p := w.presentation
	switch {
	case p == nil:
	case p.jump != "":
		p.jump = ""
	case p.overview:
		p.overview = false
	case p.spotlight:
		p.spotlight = false
	default:
		StopPresenting{}.apply(w)
	}
}

// PlayNextSound plays each of the step's sounds in turn.
type PlayNextSound struct{}

func (PlayNextSound) apply(w *Workspace) {
	p, sounds := w.presentation, w.extrasView().Sounds
	if p != nil && len(sounds) > 0 {
		p.played = sounds[(slices.Index(sounds, p.played)+1)%len(sounds)]
		PlaySound{Name: p.played}.apply(w)
	}
}
