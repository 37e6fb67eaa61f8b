package lesson

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"peel/models/numeric/parallel"
	"peel/models/numeric/random"
)

// Job is one call into a lesson. It carries the parameters, the input and the
// cache, collects notes, and is the context that long loops must watch. It is
// safe for concurrent use.
type Job struct {
	context.Context
	request Request
	cache   *Cache
	// snapshot is 0 while the model runs.
	snapshot uint64
	pinned   *Snapshot
	time     float64
	preview  bool
	// draft is true if the photos only stand in for those at the working size.
	draft bool
	// asked is when it first asked for a Preview. A stage has none.
	asked  *moment
	record *record
}

// record is what a job has to tell the user.
type record struct {
	mu      sync.Mutex
	notes   []string
	skipped []error
}

func (r *record) add(notes []string, skipped []error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, note := range notes {
		if !slices.Contains(r.notes, note) {
			r.notes = append(r.notes, note)
		}
	}
	for _, err := range skipped {
		same := func(known error) bool { return known.Error() == err.Error() }
		if !slices.ContainsFunc(r.skipped, same) {
			r.skipped = append(r.skipped, err)
		}
	}
}

func (r *record) read() (notes []string, skipped []error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.notes), slices.Clone(r.skipped)
}

// Err implements context.Context. Where goroutines are not pre-empted, it lets a cancellation arrive.
func (j *Job) Err() error {
	parallel.Yield()
	return j.Context.Err()
}

// Get implements Reader.
func (j *Job) Get(p *Param) Value {
	l := j.request.Lesson
	if !slices.Contains(l.Params, p) || j.snapshot == 0 && !l.Restarts(p) {
		panic(fmt.Sprintf("lesson %s reads %s in a step that does not declare it", l.ID, p.Name))
	}
	return j.request.Settings.Get(p)
}

// Seed returns the run's seed, for cache keys.
func (j *Job) Seed() uint64 { return j.request.Seed }

// Rand returns the run's random numbers for one purpose, from their start.
func (j *Job) Rand(purpose string) *rand.Rand { return random.New(j.Seed(), purpose) }

// Inputs returns what the lesson works on, with defaults applied.
func (j *Job) Inputs() []Input { return j.request.Used() }

// Time returns the seconds that an animated page has been playing.
func (j *Job) Time() float64 { return j.time }

// Notef tells the user something about this result, in a full sentence without markup.
func (j *Job) Notef(format string, args ...any) {
	j.record.add([]string{fmt.Sprintf(format, args...)}, nil)
}

// Skip records an input that could not be used, while the rest go on.
func (j *Job) Skip(cause error) { j.record.add(nil, []error{cause}) }

// stage returns a job whose notes are kept apart and whose work is never rough.
func (j *Job) stage() *Job {
	stage := *j
	stage.record = new(record)
	stage.preview = false
	stage.asked = nil
	return &stage
}

// Aside returns a job whose notes are dropped, for loading inputs that the user did not choose.
func (j *Job) Aside() *Job { return j.stage() }
