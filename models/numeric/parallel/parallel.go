// Package parallel shares a loop among the cores, cheaply enough for the inside of a learning step.
package parallel

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Yield is called between the pieces of a loop on one core. A host that cannot pre-empt a
// goroutine, as a browser cannot, replaces it before any work starts, to let others run.
var Yield = func() {}

// Ranges calls work on [0, grain), [grain, 2·grain), … up to n, using every
// core. The pieces do not depend on the core count, so sums kept per piece are
// reproducible. Calls may nest. A panic in work is raised in the caller.
func Ranges(n, grain int, work func(lo, hi int)) {
	pieces := (n + grain - 1) / grain
	helpers := min(runtime.GOMAXPROCS(0), pieces) - 1
	if helpers < 1 {
		for lo := 0; lo < n; lo += grain {
			Yield()
			work(lo, min(lo+grain, n))
		}
		return
	}
	loop := spareLoops.Get().(*sharedLoop)
	loop.n = n
	loop.grain = grain
	loop.work = work
	loop.vacancies = helpers
	loop.next.Store(0)
	board.post(loop)
	defer loop.finish()
	loop.drain()
}

// Each calls work on 0 … n−1, using every core.
func Each(n int, work func(i int)) {
	Ranges(n, 1, func(i, _ int) { work(i) })
}

// Try is Each for work that can fail. All of it is done, and the error with the lowest index
// is returned, so that it does not depend on the core count.
func Try(n int, work func(i int) error) error {
	failures := make([]error, n)
	Each(n, func(i int) { failures[i] = work(i) })
	return cmp.Or(failures...)
}

// patience is how long a goroutine polls before it sleeps or ends. Waking a
// thread takes about as long, which is as much as a whole product in a learning
// loop. After that, nothing runs and nothing is left behind.
const patience = 100 * time.Microsecond

// poll spins until ready, or until patience runs out.
func poll(ready func() bool) {
	start := time.Now()
	for !ready() {
		if time.Since(start) >= patience {
			return
		}
	}
}

// sharedLoop is one call of Ranges.
type sharedLoop struct {
	n         int
	grain     int
	work      func(lo, hi int)
	vacancies int          // guarded by board
	next      atomic.Int64 // the start of the first piece that nobody has taken
	failure   atomic.Pointer[any]
	helping   atomic.Int32 // counts the same as helpers, but can be polled
	helpers   sync.WaitGroup
}

var spareLoops = sync.Pool{New: func() any { return new(sharedLoop) }}

// drain works on pieces until none is left, or one has panicked.
func (loop *sharedLoop) drain() {
	defer func() {
		recovered := recover()
		if recovered != nil {
			failure := recovered // Only this copy moves to the heap.
			loop.failure.Store(&failure)
		}
	}()
	for loop.failure.Load() == nil {
		hi := int(loop.next.Add(int64(loop.grain)))
		lo := hi - loop.grain
		if lo >= loop.n {
			return
		}
		loop.work(lo, min(hi, loop.n))
	}
}

func (loop *sharedLoop) help() {
	defer loop.helpers.Done()
	defer loop.helping.Add(-1)
	defer board.idle.Add(1) // before the caller can post again, or it would start another helper
	loop.drain()
}

// finish waits for the helpers that have joined, and for no others.
func (loop *sharedLoop) finish() {
	board.withdraw(loop)
	poll(func() bool { return loop.helping.Load() == 0 })
	loop.helpers.Wait()
	failure := loop.failure.Swap(nil)
	loop.work = nil
	spareLoops.Put(loop)
	if failure != nil {
		panic(*failure)
	}
}

// noticeBoard is where helpers find work.
type noticeBoard struct {
	sync.Mutex
	open    []*sharedLoop
	waiting atomic.Int32 // len(open), for polling
	idle    atomic.Int32 // helpers that have been started and have no work
}

var board noticeBoard

func (b *noticeBoard) post(loop *sharedLoop) {
	b.Lock()
	b.open = append(b.open, loop)
	missing := max(0, loop.vacancies-int(b.idle.Load()))
	b.idle.Add(int32(missing))
	b.Unlock()
	b.waiting.Add(1)
	for range missing {
		go helper()
	}
}

func (b *noticeBoard) withdraw(loop *sharedLoop) {
	b.Lock()
	defer b.Unlock()
	b.remove(loop)
}

func (b *noticeBoard) remove(loop *sharedLoop) {
	i := slices.Index(b.open, loop)
	if i >= 0 {
		b.open = slices.Delete(b.open, i, i+1)
		b.waiting.Add(-1)
	}
}

// take joins the oldest loop. If there is none, the helper must end.
func (b *noticeBoard) take() *sharedLoop {
	b.Lock()
	defer b.Unlock()
	b.idle.Add(-1)
	if len(b.open) == 0 {
		return nil
	}
	loop := b.open[0]
	loop.vacancies--
	if loop.vacancies == 0 {
		b.remove(loop)
	}
	loop.helping.Add(1)
	loop.helpers.Add(1)
	return loop
}

func helper() {
	for {
		poll(func() bool { return board.waiting.Load() > 0 })
		loop := board.take()
		if loop == nil {
			return
		}
		loop.help()
	}
}
