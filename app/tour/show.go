package tour

import (
	"context"
	"errors"
	"slices"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/runner"
)

// Order returns what shows the step at a click, but for the screen. live and pin are the
// step's view and pin as they are now, since a presenter can change both. A slide uses neither.
func (s Step) Order(at Click, live lesson.Request, pin *lesson.Pinned) (runner.Order, error) {
	picture, err := s.picture()
	slide := &runner.Slide{}
	order := runner.Order{Request: pictureOf(picture), Dress: runner.Dress{Slide: slide}}
	switch {
	case at == Asking:
		slide.Kind = runner.Question
		slide.Lines = []string{s.Predict}
		slide.Figures = s.Stimulus
		if picture == nil && !s.IsSlide() {
			order.Request = s.subject(live)
		}
		if order.Request.Lesson == live.Lesson && s.Stimulus == nil {
			slide.Figures = []string{keyStimulus}
		}
	case s.IsSlide():
		*slide = runner.Slide{Kind: runner.Words, Heading: s.Title, Lines: s.Lines, Equation: s.Equation, Cite: s.Cite}
	default:
		made, toCome := s.split(at)
		*slide = runner.Slide{Heading: s.CaptionAt(at), Figures: s.Figures, Equation: s.Equation, Cite: s.Cite}
		for _, b := range made {
			if len(b.Figures) > 0 {
				slide.Figures = b.Figures
			}
		}
		slide.HideData = slices.ContainsFunc(toCome, func(b Build) bool { return b.Reveal })
		order.Unlearned = slices.ContainsFunc(toCome, func(b Build) bool { return b.Learn })
		slide.HideAnswer = slide.HideData || order.Unlearned
		slide.HidePhysiology = slide.HideAnswer || slices.ContainsFunc(toCome, Build.movesPage)
		for click := range s.Last() + 1 {
			slide.Headings = append(slide.Headings, s.CaptionAt(click))
		}
		order.Dress.Withheld = s.Withholds()
		order.Request = live
		order.Pin = pin
		err = nil
	}
	return order, err
}

// movesPage reports whether a build changes what the page shows, and stays on it.
func (b Build) movesPage() bool {
	_, leaves := b.Values[lesson.PageParam]
	return len(b.Values) > 0 && !leaves
}

// subject returns the request that shows what a question is about: its photos, or else the page with its stimulus.
func (s Step) subject(live lesson.Request) lesson.Request {
	if s.Stimulus == nil && live.Lesson.TakesPhotos() && !live.Lesson.Page(live.Settings).Synthetic {
		return picturesOf(live.Used())
	}
	return live
}

// Failed returns the order that says why a step cannot be shown. Its number counts from 1.
func Failed(number int, cause error) runner.Order {
	return Alone(runner.Slide{Number: number, Failure: Cause(cause).Error()})
}

// Alone returns the order for a slide that needs no page.
func Alone(slide runner.Slide) runner.Order {
	return runner.Order{Request: picturesOf(nil), Dress: runner.Dress{Slide: &slide}}
}

// Shown is Order for a screen, where a step that cannot be shown says why.
func (s Step) Shown(number int, at Click, live lesson.Request, pin *lesson.Pinned) runner.Order {
	order, err := s.Order(at, live, pin)
	if err != nil {
		return Failed(number, err)
	}
	order.Dress.Slide.Number = number
	return order
}

// Projector turns steps into sheets, with no window.
type Projector struct {
	Course lesson.Course
	Cache  *lesson.Cache
	// Selected, if set, gives the inputs of a step that names none. Otherwise they are the lesson's own.
	Selected func(*lesson.Lesson) []lesson.Input
}

// Order returns what shows a step at a click, as it was saved.
func (p Projector) Order(s Step, at Click) (order runner.Order, err error) {
	if s.IsSlide() {
		return s.Order(at, lesson.Request{}, nil)
	}
	live, err := s.RequestAt(p.Course, at)
	if err != nil {
		return order, err
	}
	if len(live.Inputs) == 0 && p.Selected != nil {
		live.Inputs = p.Selected(live.Lesson)
	}
	pin, err := s.Pinned(p.Course)
	if err != nil {
		return order, err
	}
	return s.Order(at, live, pin)
}

// Sheet returns a step as the class sees it at a click, such as s.Last(), with any learning done.
func (p Projector) Sheet(ctx context.Context, s Step, at Click) (figure.Sheet, error) {
	order, err := p.Order(s, at)
	if err != nil {
		return figure.Sheet{}, err
	}
	page, err := p.Page(ctx, &order)
	if err != nil {
		return figure.Sheet{}, err
	}
	return order.Dress.Apply(page.Sheet), nil
}

// Page runs an order, and returns its page undressed. It puts the pin's page into the order's Dress.
func (p Projector) Page(ctx context.Context, order *runner.Order) (page lesson.Drawing, err error) {
	view := lesson.View{Request: order.Request}
	if order.Pin != nil {
		var beside figure.Pin
		beside, view.Pinned = order.Pin.Draw(ctx, p.Cache, order.Request)
		order.Dress.Pinned = &beside
	}
	var shown *lesson.Snapshot
	learning, stop := context.WithCancel(ctx)
	defer stop()
	err = order.Request.Compute(learning, p.Cache, false, func(s *lesson.Snapshot) {
		shown = s
		if order.Unlearned {
			stop()
		}
	})
	stopped := order.Unlearned && shown != nil
	if err != nil && !stopped {
		return page, err
	}
	if shown == nil {
		return page, errors.New("the lesson gave no result")
	}
	return shown.Draw(ctx, view)
}
