// Package lesson says what a lesson is, and runs one. A lesson is declared
// once, as a Spec; the window, the command line and the docs all follow from it.
package lesson

import (
	"fmt"
	"slices"
	"strings"

	"peel/models/signal/plane"
)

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
	state   any
	measure func(*Job) (Findings, error)
	draw    func(j *Job, page int) (Scene, error)
}

// Define turns a declaration into a lesson, adding the parameters that all share.
func Define[S any](spec Spec[S]) *Lesson {
	l := &Lesson{
		Info:    spec.Info,
		Learns:  spec.Learn != nil,
		compute: spec.compute,
	}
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
		l.Pages = append(l.Pages, page.PageInfo)
		l.add(page.Params...)
		pages = append(pages, Opt(page.ID, page.Title, i))
	}
	l.page = NewChoice(Param{
		Name:  PageParam,
		Label: "Page",
		Help:  "The page to show.",
	}, pages...)
	l.add(l.page)
	return l
}

// compute runs Learn or Compute, and hides the type of their snapshots.
func (spec Spec[S]) compute(j *Job, yield func(viewer, float64)) error {
	emit := func(s S, progress float64) {
		yield(viewer{
			state:   s,
			measure: func(j *Job) (Findings, error) { return spec.Measure(j, s) },
			draw:    func(j *Job, page int) (Scene, error) { return spec.Pages[page].Draw(j, s) },
		}, progress)
	}
	if spec.Learn != nil {
		return spec.Learn(j, emit)
	}
	s, err := spec.Compute(j)
	if err != nil {
		return err
	}
	emit(s, 1)
	return nil
}

// PageParam names the parameter that chooses the page.
const PageParam = "page"

func (l *Lesson) add(params ...Parameter) {
	for _, p := range params {
		known, err := l.Param(p.param().Name)
		switch {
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
	var own []*Param
	for _, p := range page.Params {
		if !l.Restarts(p.param()) {
			own = append(own, p.param())
		}
	}
	return append(own, l.model...)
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
