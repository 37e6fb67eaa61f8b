// Package lesson says what a lesson is, and runs one. A lesson is declared
// once, as a Spec; the window, the command line and the docs all follow from it.
package lesson

import (
	"fmt"
	"slices"
	"strings"

	"peel/app/figure"
	"peel/app/input"
	"peel/models/numeric/matrix"
	"peel/models/signal/plane"
)

// Info is what the front ends know of a lesson before it runs.
type Info struct {
	ID, Title string
	// Medium and Count say what it works on.
	Medium input.Medium
	Count  Count
	// Encoding is the default encoding of its photos. Empty means display.
	Encoding plane.Encoding
	// FixedEncoding offers no choice, for models whose constants assume one.
	FixedEncoding bool
	// MinSide is the smallest photo that it can use, in pixels.
	MinSide int
	// Caveats name its synthetic stand-ins, assumed constants and departures
	// from the paper. They are shown with every result, so keep them short.
	Caveats []string
	// Outputs declares every value that Measure gives, the main one first.
	Outputs []Output
	// Prose is the explanation, things to try and references, in Markdown.
	Prose string
}

// PageInfo describes one screenful of a lesson: one idea.
type PageInfo struct {
	// ID is the page's name for --set page=ID. Title is one or two words.
	ID, Title string
	Question  string
	Equation  string
	// Params lists the view's parameters that this page reads.
	Params []Parameter
	// Physiology says, with a citation, what was found in real neurons.
	Physiology string
	// Overlay is the ID of the plot over which instructors can lay their own data.
	Overlay string
	// Animated pages are redrawn as Job.Time advances.
	Animated bool
	// Synthetic pages do not use the input, and do not claim to.
	Synthetic bool
}

// Page draws one screenful from a snapshot of type S.
type Page[S any] struct {
	PageInfo
	Draw func(*Job, S) (Scene, error)
}

// Spec declares a lesson whose model yields snapshots of type S. Snapshots are
// shared between goroutines, so nothing may change one once it is yielded.
type Spec[S any] struct {
	Info
	// Model lists the parameters that Compute or Learn reads. Changing one
	// restarts it; changing a page's control only redraws.
	Model []Parameter
	// Compute yields the one snapshot. A lesson has either this or Learn.
	Compute func(*Job) (S, error)
	// Learn yields snapshots as it goes, from the untrained start to the result,
	// with progress from 0 to 1. All are kept for replay, so yield about forty.
	Learn func(j *Job, yield func(snapshot S, progress float64)) error
	// Measure returns the numbers and arrays. It may read any parameter.
	Measure func(*Job, S) (Findings, error)
	Pages   []Page[S]
}

// Findings are a lesson's results apart from its figures.
type Findings struct {
	// Values maps the names of Outputs to finite numbers. Fractions are 0 to 1.
	Values map[string]float64
	Arrays map[string]matrix.Matrix
}

// Scene is what a page shows.
type Scene struct {
	// Answer answers the page's question in one sentence, with the number just
	// measured in *{emphasis}. It follows the data.
	Answer string
	// Equation, if set, replaces the page's.
	Equation string
	Figures  figure.Layout
	Links    []Link
	Sounds   []Clip
}

// Link is a button that opens another lesson.
type Link struct{ Text, Lesson string }

// Clip is a sound that the user can save or play.
type Clip struct {
	Name string
	WAV  func() ([]byte, error)
}

// Lesson is a defined lesson.
type Lesson struct {
	Info
	Pages []PageInfo
	// Learns is true if it yields many snapshots.
	Learns bool
	// Params lists every parameter, the model's first.
	Params []*Param

	model    []*Param
	page     ChoiceParam[int]
	encoding ChoiceParam[plane.Encoding]
	compute  func(*Job, func(viewer, float64)) error
}

// viewer hides a snapshot's type.
type viewer struct {
	measure func(*Job) (Findings, error)
	draw    func(j *Job, page int) (Scene, error)
}

// Tab is a group of lessons.
type Tab struct {
	Title   string
	Lessons []*Lesson
}

// Course is every lesson, in the lecture's order.
type Course []Tab

// Lessons lists the lessons of all tabs.
func (c Course) Lessons() (all []*Lesson) {
	for _, tab := range c {
		all = append(all, tab.Lessons...)
	}
	return all
}

// Find returns the lesson with an ID.
func (c Course) Find(id string) (*Lesson, error) {
	var ids []string
	for _, l := range c.Lessons() {
		if l.ID == id {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, fmt.Errorf("there is no lesson %q; the lessons are %s", id, strings.Join(ids, ", "))
}

// Define turns a declaration into a lesson, adding the parameters that all share.
func Define[S any](spec Spec[S]) *Lesson {
	l := &Lesson{Info: spec.Info, Learns: spec.Learn != nil}
	l.add(spec.Model...)
	if l.TakesPhotos() {
		l.addPhotoParams()
	}
	l.model = slices.Clone(l.Params)

	var pages []Option[int]
	for i, page := range spec.Pages {
		if page.Overlay != "" {
			page.Params = append(slices.Clone(page.Params), overlayParam(page.ID))
		}
		l.Pages, pages = append(l.Pages, page.PageInfo), append(pages, Opt(page.ID, page.Title, i))
		l.add(page.Params...)
	}
	l.page = NewChoice(Param{Name: PageParam, Label: "Page", Help: "The page to show."}, pages...)
	l.add(l.page)

	l.compute = func(j *Job, yield func(viewer, float64)) error {
		emit := func(s S, progress float64) {
			yield(viewer{
				measure: func(j *Job) (Findings, error) { return spec.Measure(j, s) },
				draw:    func(j *Job, page int) (Scene, error) { return spec.Pages[page].Draw(j, s) },
			}, progress)
		}
		if l.Learns {
			return spec.Learn(j, emit)
		}
		s, err := spec.Compute(j)
		if err == nil {
			emit(s, 1)
		}
		return err
	}
	return l
}

// PageParam names the parameter that chooses the page.
const PageParam = "page"

func (l *Lesson) add(params ...Parameter) {
	for _, p := range params {
		switch known, err := l.Param(p.param().Name); {
		case err != nil:
			l.Params = append(l.Params, p.param())
		case known != p.param():
			panic(fmt.Sprintf("lesson %s declares %s twice", l.ID, known.Name))
		}
	}
}

// Param returns the parameter with a name.
func (l *Lesson) Param(name string) (*Param, error) {
	var names []string
	for _, p := range l.Params {
		if p.Name == name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return nil, fmt.Errorf("%s has no parameter %q; it has %s", l.ID, name, strings.Join(names, ", "))
}

// Set returns settings with one more value, read from text.
func (l *Lesson) Set(settings Settings, name, text string) (Settings, error) {
	p, err := l.Param(name)
	if err != nil {
		return settings, err
	}
	v, err := p.Parse(text)
	if err != nil {
		return settings, err
	}
	return settings.With(name, v), nil
}

// Page returns the page that the settings choose.
func (l *Lesson) Page(settings Settings) PageInfo { return l.Pages[l.page.Of(settings)] }

// PageParams lists the parameters that act on a page: its own, then the model's.
func (l *Lesson) PageParams(page PageInfo) []*Param {
	var controls []*Param
	for _, p := range page.Params {
		if !l.Restarts(p.param()) {
			controls = append(controls, p.param())
		}
	}
	return append(controls, l.model...)
}

// Restarts reports whether changing p runs the model again.
func (l *Lesson) Restarts(p *Param) bool { return slices.Contains(l.model, p) }

// Change returns settings with one value changed. Parameters whose defaults
// follow it go back to them, so that choosing a preset always takes effect.
func (l *Lesson) Change(settings Settings, p *Param, v Value) Settings {
	changed := settings.With(p.Name, v)
	for _, other := range l.Params {
		if other != p && other.DefaultFrom != nil && other.DefaultFrom(settings) != other.DefaultFrom(changed) {
			changed = changed.Without(other.Name)
		}
	}
	return changed
}
