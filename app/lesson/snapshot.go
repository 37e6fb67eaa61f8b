package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"peel/app/input"
)

// Snapshot is one state of a lesson's model. It can be viewed many times, in many ways.
type Snapshot struct {
	// Progress runs from 0 to 1 while learning.
	Progress float64
	Effort
	// Skipped lists the inputs that could not be used.
	Skipped []error

	request Request
	cache   *Cache
	draft   bool
	id      uint64
	notes   []string
	viewer  viewer
}

// View is a way to look at a snapshot.
type View struct {
	// Request may differ from the snapshot's own in all but its model.
	Request
	Time    float64
	Preview bool
	// Pinned is the pinned snapshot of the same lesson, or nil.
	Pinned *Snapshot
}

func (s *Snapshot) job(ctx context.Context, view View) *Job {
	j := view.job(ctx, s.cache)
	j.snapshot = s.id
	j.draft = s.draft
	j.pinned = view.Pinned
	j.time = view.Time
	j.preview = view.Preview
	l := view.Lesson
	switch {
	case l.TakesPhotos() && l.Count == One && len(view.Inputs) > 1:
		j.Notef("This lesson takes one photo, so it uses the first: %s.", view.Inputs[0].Name())
	case l.Medium == input.None && len(view.Inputs) > 0:
		j.Notef("This lesson takes no input.")
	}
	for _, p := range l.Params {
		asked, set := view.Settings[p.Name]
		used := view.Settings.Get(p)
		if set && asked != used {
			j.Notef("%s is %s, not %s: %s.", p.Name, p.Format(used), p.Format(asked), p.CapReason)
		}
	}
	j.record.add(s.notes, s.Skipped)
	return j
}

// provenance says what a result was computed from.
func (s *Snapshot) provenance() []string {
	r := s.request
	name := r.InputsName()
	if len(s.Skipped) > 0 {
		name = fmt.Sprintf("%d of %s", len(r.Used())-len(s.Skipped), name)
	}
	switch r.Lesson.Medium {
	case input.None:
		return nil
	case input.Sound:
		return []string{fmt.Sprintf("Computed from %s.", name)}
	}
	return []string{fmt.Sprintf("Computed from %s, in %s encoding.", name, r.Lesson.encoding.Of(r.Settings))}
}

// Result is a snapshot's numbers.
type Result struct {
	Findings
	Notes []string
	// Remarks are those of the Notes that this run had to add to its source and the lesson's caveats.
	Remarks []string
}

// Measure returns the snapshot's numbers and arrays.
func (s *Snapshot) Measure(ctx context.Context) (Result, error) {
	return s.MeasureWith(ctx, s.request.Settings)
}

// MeasureWith is Measure under other values of the pages' parameters. The model
// does not run again, so the settings must leave its own parameters as they were.
func (s *Snapshot) MeasureWith(ctx context.Context, settings Settings) (result Result, err error) {
	defer recoverAs(&err)
	view := View{Request: s.request}
	view.Settings = settings
	if !view.SameModel(s.request) {
		return Result{}, fmt.Errorf("these settings need %s to run again", view.Lesson.ID)
	}
	j := s.job(ctx, view)
	if result.Findings, err = s.viewer.measure(j); err != nil {
		return Result{}, err
	}
	for name, v := range result.Values {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return Result{}, fmt.Errorf(
				"%s is undefined for %s", name, cmp.Or(s.request.InputsName(), "these settings"),
			)
		}
	}
	result.Remarks, _ = j.record.read()
	result.Notes = slices.Concat(s.provenance(), s.request.Lesson.Caveats, result.Remarks)
	return result, nil
}
