package lesson

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"peel/app/figure"
)

// Pin is a result that later ones are shown beside. It holds what makes the
// result, as plain data, so it can be saved, and drawn on any page of its lesson.
type Pin struct {
	// Name is the user's. Without one, a pin is called by how it differs from the live result.
	Name   string
	Lesson string
	// Inputs and Values are spelled as on the command line.
	Inputs []string
	Values map[string]string
	Seed   uint64
	// Frame is a snapshot of a learning run, counted from 1. Zero is the run's end.
	Frame int
}

// Pinned is a Pin that is ready to run.
type Pinned struct {
	Name    string
	Request Request
	Frame   int
}

// Pin returns the form to store. It has every value, so it does not depend on defaults.
func (p Pinned) Pin() Pin {
	r := p.Request
	values := map[string]string{}
	for _, param := range r.Lesson.Params {
		text := param.Format(r.Settings.Get(param))
		if text != "" && param.Name != PageParam {
			values[param.Name] = text
		}
	}
	return Pin{
		Name:   p.Name,
		Lesson: r.Lesson.ID,
		Inputs: Words(r.Used()),
		Values: values,
		Seed:   r.Seed,
		Frame:  p.Frame,
	}
}

// Open checks a stored pin against the course.
func (p Pin) Open(course Course) (pinned Pinned, err error) {
	r := Request{Seed: p.Seed}
	if r.Lesson, err = course.Find(p.Lesson); err != nil {
		return pinned, err
	}
	if r.Inputs, err = ParseInputs(p.Inputs); err != nil {
		return pinned, err
	}
	for _, name := range slices.Sorted(maps.Keys(p.Values)) {
		if r.Settings, err = r.Lesson.Set(r.Settings, name, p.Values[name]); err != nil {
			return pinned, err
		}
	}
	return Pinned{Name: p.Name, Request: r, Frame: p.Frame}, nil
}

// Snapshot chooses the pinned one of a run's snapshots.
func (p Pinned) Snapshot(run []*Snapshot) *Snapshot {
	if p.Frame > 0 && p.Frame < len(run) {
		return run[p.Frame-1]
	}
	return run[len(run)-1]
}

// PinnedState returns the state that the lesson yielded for its pinned result,
// and a number that identifies it in cache keys. The number is 0 without a pin.
func PinnedState[S any](j *Job) (state S, id uint64) {
	if j.pinned == nil {
		return state, 0
	}
	return j.pinned.viewer.state.(S), j.pinned.id
}

// View returns the pin's own values, on the page of the live request.
func (p Pinned) View(live Request, snapshot *Snapshot) View {
	r := p.Request
	r.Settings = r.Settings.With(PageParam, Value{Text: r.Lesson.Page(live.Settings).ID})
	return View{Request: r, Pinned: snapshot}
}

// Draw runs the pin's model, and returns its page to show beside the live request's, and its
// snapshot for the live View. A pin that fails says so on its page.
func (p Pinned) Draw(ctx context.Context, cache *Cache, live Request) (figure.Pin, *Snapshot) {
	var run []*Snapshot
	err := p.Request.Compute(ctx, cache, false, func(s *Snapshot) { run = append(run, s) })
	if err != nil {
		return p.Beside(live, Drawing{}, err), nil
	}
	snapshot := p.Snapshot(run)
	drawing, err := snapshot.Draw(ctx, p.View(live, snapshot))
	return p.Beside(live, drawing, err), snapshot
}

// Beside names the pin's page for showing beside the live request's. If the
// page failed, the reason takes the place of its answer.
func (p Pinned) Beside(live Request, page Drawing, err error) figure.Pin {
	pin := figure.Pin{
		Name:    figure.Literal(p.Label(live)),
		Source:  figure.Literal(p.Source(live)),
		Answer:  page.Sheet.Lead,
		Figures: page.Sheet.Figures,
	}
	if live.Lesson.Page(live.Settings).UsesPin {
		pin.Answer = "This page puts it to the test."
		pin.Figures = nil
	}
	if err != nil {
		cause, _, _ := strings.Cut(p.Request.WithoutFolders(err.Error()), "\n")
		pin.Answer = "It cannot be shown: " + figure.Literal(cause) + "."
	}
	return pin
}

// Label is the pin's name, or else the first ways in which it differs from the live request.
func (p Pinned) Label(live Request) string {
	const mostLetters = 24
	parts := p.differences(live)
	otherInputs := !slices.Equal(p.Request.Used(), live.Used())
	if otherInputs || parts == nil {
		parts = slices.Insert(parts, 0, p.inputsName())
	}
	label := parts[0]
	for _, part := range parts[1:] {
		if len([]rune(label+part)) > mostLetters {
			break
		}
		label += ", " + part
	}
	return cmp.Or(p.Name, label)
}

// Source names the pin's inputs, and every value in which it differs from the live request.
func (p Pinned) Source(live Request) string {
	return strings.Join(slices.Insert(p.differences(live), 0, p.inputsName()), ", ")
}

func (p Pinned) inputsName() string { return cmp.Or(p.Request.InputsName(), p.Request.Lesson.Title) }

func (p Pinned) differences(live Request) (parts []string) {
	r := p.Request
	for _, param := range r.Lesson.PageParams(r.Lesson.Page(live.Settings)) {
		value := r.Settings.Get(param)
		if value != live.Settings.Get(param) {
			parts = append(parts, r.WithoutFolders(param.Describe(value)))
		}
	}
	if r.Seed != live.Seed {
		parts = append(parts, fmt.Sprint("seed ", r.Seed))
	}
	if p.Frame > 0 {
		parts = append(parts, fmt.Sprint("frame ", p.Frame))
	}
	return parts
}

// Describe words a value as its control shows it.
func (p *Param) Describe(v Value) string {
	text := cmp.Or(p.Format(v), "none")
	for _, choice := range p.choices {
		if choice.Name == v.Text {
			text, _, _ = strings.Cut(choice.Text, " (")
		}
	}
	return p.Label + " = " + strings.ReplaceAll(text, ",", ", ")
}
