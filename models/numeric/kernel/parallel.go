package kernel

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Parallel calls work on [0, grain), [grain, 2·grain), … up to n, using every
// core. The pieces do not depend on the core count, so sums kept per piece are
// reproducible. Calls may nest. A panic in work is raised in the caller.
func Parallel(n, grain int, work func(lo, hi int)) {
	helpers := min(runtime.GOMAXPROCS(0), ceilDiv(n, grain)) - 1
	if helpers < 1 {
		for lo := 0; lo < n; lo += grain {
			work(lo, min(lo+grain, n))
		}
		return
	}
	j := jobs.Get().(*job)
	j.n, j.grain, j.work, j.vacancies = n, grain, work, helpers
	j.next.Store(0)
	board.post(j)
	defer j.finish()
	j.drain()
}

// Each calls work on 0 … n−1, using every core.
func Each(n int, work func(i int)) { Parallel(n, 1, func(i, _ int) { work(i) }) }

// patience is how long a goroutine polls before it sleeps or ends. Waking a
// thread takes about as long, which is as much as a whole product in a learning
// loop. After that, nothing runs and nothing is left behind.
const patience = 100 * time.Microsecond

func poll(ready func() bool) {
	for start := time.Now(); !ready() && time.Since(start) < patience; {
	}
}

// job is one call of Parallel.
type job struct {
	n, grain  int
	work      func(lo, hi int)
	vacancies int // guarded by board
	next      atomic.Int64
	failure   atomic.Pointer[any]
	helping   atomic.Int32 // counts the same as helpers, but can be polled
	helpers   sync.WaitGroup
}

var jobs = sync.Pool{New: func() any { return new(job) }}

func (j *job) drain() {
	defer func() {
		if r := recover(); r != nil {
			failure := r
			j.failure.Store(&failure)
		}
	}()
	for j.failure.Load() == nil {
		lo := int(j.next.Add(int64(j.grain))) - j.grain
		if lo >= j.n {
			return
		}
		j.work(lo, min(lo+j.grain, j.n))
	}
}

func (j *job) help() {
	defer j.helpers.Done()
	defer j.helping.Add(-1)
	defer board.idle.Add(1) // before the caller can post again, or it would start another helper
	j.drain()
}

// finish waits for the helpers that have joined, and for no others.
func (j *job) finish() {
	board.withdraw(j)
	poll(func() bool { return j.helping.Load() == 0 })
	j.helpers.Wait()
	failure := j.failure.Swap(nil)
	j.work = nil
	jobs.Put(j)
	if failure != nil {
		panic(*failure)
	}
}

// jobBoard is where helpers find work.
type jobBoard struct {
	sync.Mutex
	open    []*job
	waiting atomic.Int32 // len(open), for polling
	idle    atomic.Int32 // helpers that have been started and have no job
}

var board jobBoard

func (b *jobBoard) post(j *job) {
	b.Lock()
	b.open = append(b.open, j)
	missing := max(0, j.vacancies-int(b.idle.Load()))
	b.idle.Add(int32(missing))
	b.Unlock()
	b.waiting.Add(1)
	for range missing {
		go helper()
	}
}

func (b *jobBoard) withdraw(j *job) {
	b.Lock()
	defer b.Unlock()
	b.remove(j)
}

func (b *jobBoard) remove(j *job) {
	i := slices.Index(b.open, j)
	if i >= 0 {
		b.open = slices.Delete(b.open, i, i+1)
		b.waiting.Add(-1)
	}
}

// take joins the oldest job. If there is none, the helper must end.
func (b *jobBoard) take() *job {
	b.Lock()
	defer b.Unlock()
	b.idle.Add(-1)
	if len(b.open) == 0 {
		return nil
	}
	j := b.open[0]
	j.vacancies--
	if j.vacancies == 0 {
		b.remove(j)
	}
	j.helping.Add(1)
	j.helpers.Add(1)
	return j
}

func helper() {
	for {
		poll(func() bool { return board.waiting.Load() > 0 })
		j := board.take()
		if j == nil {
			return
		}
		j.help()
	}
}
