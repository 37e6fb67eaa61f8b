package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"peel/app/input"
)

// DefaultSeed is the seed unless the user gives one.
const DefaultSeed = 1

// Request is everything that decides a result.
type Request struct {
	Lesson   *Lesson
	Inputs   []Input
	Seed     uint64
	Settings Settings
}

// Used returns the inputs that the lesson works on.
func (r Request) Used() []Input { return r.Lesson.Used(r.Inputs) }

// InputsName names the inputs that the lesson works on.
func (r Request) InputsName() string { return r.Lesson.InputsName(r.Inputs) }

// SameModel reports whether two requests differ only in how they are viewed.
func (r Request) SameModel(other Request) bool {
	if r.Lesson != other.Lesson || r.Seed != other.Seed || !slices.Equal(r.Used(), other.Used()) {
		return false
	}
	differs := func(p *Param) bool { return r.Settings.Get(p) != other.Settings.Get(p) }
	return !slices.ContainsFunc(r.Lesson.model, differs)
}

func (r Request) job(ctx context.Context, cache *Cache) *Job {
	return &Job{Context: ctx, request: r, cache: cache, rough: new(atomic.Bool), record: new(record)}
}

// Snapshot is one state of a lesson's model. It can be viewed many times, in many ways.
type Snapshot struct {
	// Progress runs from 0 to 1 while learning.
	Progress float64
	// Rough is true for a preview, which should be computed again.
	Rough bool
	// Skipped lists the inputs that could not be used.
	Skipped []error

	request Request
	cache   *Cache
	draft   bool
	id      uint64
	notes   []string
	viewer  viewer
}

var snapshotCount atomic.Uint64

// recoverAs turns a panic into an error, so that a fault in one view ends nothing else.
func recoverAs(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("internal error: %v", r)
	}
}

// Compute runs the model, and calls yield with each snapshot.
func (r Request) Compute(ctx context.Context, cache *Cache, preview bool, yield func(*Snapshot)) (err error) {
	defer recoverAs(&err)
	j := r.job(ctx, cache)
	j.preview = preview
	j.draft = j.wantsDraft()
	j.rough.Store(j.draft)
	err = r.Lesson.compute(j, func(v viewer, progress float64) {
		s := &Snapshot{
			Progress: progress,
			Rough:    j.rough.Load(),
			request:  r,
			cache:    cache,
			draft:    j.draft,
			id:       snapshotCount.Add(1),
			viewer:   v,
		}
		s.notes, s.Skipped = j.record.read()
		if ctx.Err() == nil {
			yield(s)
		}
	})
	return cmp.Or(ctx.Err(), err)
}

// Run runs the model to its end, and returns the last snapshot.
func (r Request) Run(ctx context.Context, cache *Cache) (last *Snapshot, err error) {
	err = r.Compute(ctx, cache, false, func(s *Snapshot) { last = s })
	return last, err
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

// Measure runs the model to its end, and returns the last snapshot with its
// numbers. The snapshot is nil if the model itself failed.
func (r Request) Measure(ctx context.Context, cache *Cache) (*Snapshot, Result, error) {
	snapshot, err := r.Run(ctx, cache)
	if err != nil {
		return nil, Result{}, err
	}
	result, err := snapshot.Measure(ctx)
	return snapshot, result, err
}

// Files lists every file of the user's that the request names.
func (r Request) Files() []string {
	files := Words(r.Inputs)
	for _, p := range r.Lesson.Params {
		if p.NamesFile() {
			files = append(files, r.Settings.Get(p).Text)
		}
	}
	for i, word := range files {
		files[i] = string(input.Ref(word).File())
	}
	return files
}

// WithoutFolders returns text with the request's files named without their folders.
func (r Request) WithoutFolders(text string) string {
	for _, file := range r.Files() {
		name := filepath.Base(file)
		if file != "" && name != file {
			text = strings.ReplaceAll(text, file, name)
		}
	}
	return text
}
