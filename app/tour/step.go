package tour

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"peel/app/figure"
	"peel/app/lesson"
)

// StepID tells a step from every other, in any tour, for as long as Peel runs.
// It is not saved. A step gets a new one when its view changes.
type StepID int64

var lastID atomic.Int64

func newID() StepID { return StepID(lastID.Add(1)) }

// Step is one saved view with its words, or a slide.
type Step struct {
	ID StepID
	View
	// Pin, if set, is an earlier result to show beside the view.
	Pin     *Pin
	Caption string
	// Predict is a question to put to the class before the step is shown.
	Predict string
	// Controls names the parameters to offer while presenting.
	Controls []string
	// Figures names the figures to present. None means all.
	Figures []string
	// Stimulus names the figures to show beside Predict.
	Stimulus []string
	Builds   []Build

	// Section, if set, names the part of the tour that begins here.
	Section string
	// Title and Lines are a slide's words.
	Title string
	Lines []string
	// Equation is in the figures' markup. It replaces a live view's own.
	Equation string
	// Picture is a photo to show in colour: a slide's, or the one beside Predict.
	Picture string
	// Cite is a source, for the small print.
	Cite string
	// Notes are for the speaker alone.
	Notes string

	Homework
}

// The keys of a step, beside those of its view.
const (
	keyLesson   = "lesson"
	keyCaption  = "caption"
	keyPredict  = "predict"
	keyControls = "controls"
	keyFigures  = "figures"
	keyPin      = "pin"
	keyStimulus = "stimulus"
	keyBuild    = "build"
	keyTitle    = "title"
	keyLines    = "lines"
	keyPicture  = "picture"
)

func (s *Step) fields() []field {
	words := []field{
		{"section", text{&s.Section}},
		{keyLesson, text{&s.Lesson}},
		{keyTitle, text{&s.Title}},
		{keyLines, texts{&s.Lines}},
		{keyCaption, text{&s.Caption}},
		{keyPredict, text{&s.Predict}},
		{keyStimulus, texts{&s.Stimulus}},
		{"equation", text{&s.Equation}},
		{keyPicture, text{&s.Picture}},
		{"cite", text{&s.Cite}},
		{"notes", text{&s.Notes}},
		{keyControls, texts{&s.Controls}},
		{keyFigures, texts{&s.Figures}},
	}
	pin := field{keyPin, subtable[Pin]{&s.Pin, blankPin, (*Pin).fields, (*Pin).asWritten}}
	builds := field{keyBuild, tables[Build]{&s.Builds, blankBuild, (*Build).fields, (*Build).asWritten}}
	return slices.Concat(words, s.View.fields(), []field{pin, builds}, s.Homework.fields())
}

func blankStep() Step { return Step{ID: newID(), View: View{Seed: lesson.DefaultSeed}} }

// NewStep records a view, and its pin unless that is nil.
func NewStep(r lesson.Request, pinned *lesson.Pinned, caption string) Step {
	return Step{Caption: caption}.WithView(r, pinned)
}

// WithView returns the step with another view and pin, and the same words.
func (s Step) WithView(r lesson.Request, pinned *lesson.Pinned) Step {
	before := s.View
	s.ID = newID()
	s.View = viewOf(r)
	s.written = before.without(keyLesson, keyPhotos, keySeed, keyValues, keyPin)
	s.Pin = nil
	if pinned != nil {
		s.Pin = pinOf(pinned.Pin())
	}
	if before.Lesson != s.Lesson {
		s.Controls = nil
		s.Builds = nil
	}
	settings, _ := r.Lesson.Set(nil, lesson.PageParam, before.Values[lesson.PageParam]) // None means the first.
	if before.Lesson != s.Lesson || r.Lesson.Page(settings).ID != r.Lesson.Page(r.Settings).ID {
		s.Figures = nil
		s.Stimulus = nil
	}
	return s
}

// Copy returns a step like this one, with an ID of its own.
func (s Step) Copy() Step {
	s.ID = newID()
	return s
}

// Request returns the step's view. A step without photos has no inputs, and is
// shown on whatever is selected.
func (s Step) Request(course lesson.Course) (lesson.Request, error) {
	r, err := s.request(course)
	if err != nil {
		return r, err
	}
	for _, name := range s.Controls {
		if _, err := r.Lesson.Param(name); err != nil {
			return r, s.at(err, keyControls)
		}
	}
	return r, nil
}

// Pinned returns the step's pin, or nil if it has none.
func (s Step) Pinned(course lesson.Course) (*lesson.Pinned, error) {
	if s.Pin == nil {
		return nil, nil //nolint:nilnil // No pin is no error.
	}
	view := s.Pin.View
	view.Lesson = s.Lesson
	r, err := view.request(course)
	if err != nil {
		return nil, err
	}
	return &lesson.Pinned{Name: s.Pin.Name, Request: r, Frame: s.Pin.Frame}, nil
}

// Problems says what is wrong with the step, as far as that is known without running it.
func (s Step) Problems(course lesson.Course) []error {
	problems := slices.Clone(s.mistakes)
	if s.Pin != nil {
		problems = append(problems, s.Pin.mistakes...)
	}
	for _, b := range s.Builds {
		problems = append(problems, b.mistakes...)
	}
	problems = slices.Concat(problems, s.Done().mistakes, s.idleKeys())
	_, err := Projector{Course: course}.Order(s, s.Last())
	if err == nil {
		_, err = s.picture()
	}
	known := func(problem error) bool { return errors.Is(problem, err) }
	if err != nil && !slices.ContainsFunc(problems, known) {
		problems = append(problems, err)
	}
	return problems
}

// namedFigures returns the figures that the step first names at a click, by key, and where it does so.
func (s Step) namedFigures(at Click) (map[string][]string, written) {
	if at > 0 {
		return map[string][]string{keyFigures: s.Builds[at-1].Figures}, s.Builds[at-1].written
	}
	return map[string][]string{keyFigures: s.Figures, keyStimulus: s.Stimulus}, s.written
}

// MissingFigure fails if the step names a figure that its page, as drawn, does not have.
func (s Step) MissingFigure(page figure.Layout) error { return s.MissingFigureAt(0, page) }

// MissingFigureAt is MissingFigure for the page at a click.
func (s Step) MissingFigureAt(at Click, page figure.Layout) error {
	if page == nil {
		return nil
	}
	var names, ids []string
	for _, f := range page.Figures() {
		names = append(names, f.Name())
		ids = append(ids, f.ID)
	}
	named, source := s.namedFigures(at)
	for _, key := range []string{keyFigures, keyStimulus} {
		for _, name := range named[key] {
			if !slices.Contains(names, name) && !slices.Contains(ids, name) {
				err := fmt.Errorf("the page has no figure %q; its figures are %s", name, strings.Join(names, ", "))
				return source.at(err, key)
			}
		}
	}
	return nil
}

// CheckFigures runs the step far enough to know its figures. A step that cannot run passes: it says why when shown.
func (s Step) CheckFigures(ctx context.Context, course lesson.Course, cache *lesson.Cache) (missing error) {
	for at := Click(0); at <= s.Last() && missing == nil; at++ {
		missing = s.checkFiguresAt(ctx, course, cache, at)
	}
	return missing
}

func (s Step) checkFiguresAt(ctx context.Context, course lesson.Course, cache *lesson.Cache, at Click) (missing error) {
	named, _ := s.namedFigures(at)
	r, err := s.RequestAt(course, at)
	if err != nil || len(named[keyFigures])+len(named[keyStimulus]) == 0 {
		return nil //nolint:nilerr // Problems reports it.
	}
	ctx, found := context.WithCancel(ctx)
	defer found()
	_ = r.Compute(ctx, cache, false, func(snapshot *lesson.Snapshot) {
		drawing, err := snapshot.Draw(ctx, lesson.View{Request: r, Preview: true})
		if err != nil {
			return
		}
		missing = s.MissingFigureAt(at, drawing.Sheet.Figures)
		if missing == nil {
			found()
		}
	})
	return missing
}

func (s Step) files(course lesson.Course) []string { return Tour{Steps: []Step{s}}.Files(course) }

// withFiles returns the step with every file that it names converted.
func (s Step) withFiles(course lesson.Course, convert func(string) string) Step {
	l, _ := course.Find(s.Lesson) // An unknown lesson has no parameters that name files.
	s.View = s.View.withFiles(l, convert)
	s.Work = s.Work.withFiles(course, convert)
	if isPath(s.Picture) {
		s.Picture = convert(s.Picture)
	}
	s.Builds = slices.Clone(s.Builds)
	for i, b := range s.Builds {
		s.Builds[i].Values = View{Values: b.Values}.withFiles(l, convert).Values
	}
	if s.Pin != nil {
		pin := *s.Pin
		pin.View = pin.withFiles(l, convert)
		s.Pin = &pin
	}
	return s
}

// Pin is a step's pinned result. Its lesson is the step's.
type Pin struct {
	View
	Name string
	// Frame is a snapshot of a learning run, counted from 1. Zero is the run's end.
	Frame int
}

func (p *Pin) fields() []field {
	own := []field{
		{"name", text{&p.Name}},
		{"frame", whole[int]{&p.Frame}},
	}
	return append(own, p.View.fields()...)
}

func blankPin() Pin { return Pin{View: View{Seed: lesson.DefaultSeed}} }

func pinOf(stored lesson.Pin) *Pin {
	view := View{Photos: stored.Inputs, Seed: stored.Seed, Values: stored.Values}
	return &Pin{View: view, Name: stored.Name, Frame: stored.Frame}
}
