package lesson

import (
	"cmp"
	"context"
	"fmt"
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

// Same reports whether two requests give the same page.
func (r Request) Same(other Request) bool { return r.SameModel(other) && r.Changed(other) == nil }

// Changed returns the first of the lesson's parameters that has another value than before, or nil.
func (r Request) Changed(before Request) *Param {
	for _, p := range r.Lesson.Params {
		if r.Settings.Get(p) != before.Settings.Get(p) {
			return p
		}
	}
	return nil
}

func (r Request) job(ctx context.Context, cache *Cache) *Job {
	return &Job{Context: ctx, request: r, cache: cache, asked: new(moment), record: new(record)}
}

var snapshotCount atomic.Uint64

// recoverAs turns a panic into an error, so that a fault in one view ends nothing else.
func recoverAs(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("internal error: %v", cause)
	}
}

// Compute runs the model, and calls yield with each snapshot.
func (r Request) Compute(ctx context.Context, cache *Cache, preview bool, yield func(*Snapshot)) (err error) {
	defer recoverAs(&err)
	j := r.job(ctx, cache)
	j.preview = preview
	j.draft = j.wantsDraft()
	err = r.Lesson.compute(j, func(v viewer, progress float64) {
		s := &Snapshot{
			Progress: progress,
			Effort:   j.effort(),
			request:  r,
			cache:    cache,
			draft:    j.draft,
			id:       snapshotCount.Add(1),
			viewer:   v,
		}
		s.Rough = s.Rough || j.draft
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
