package export

import (
	"context"
	"sync"
	"sync/atomic"

	"peel/models/numeric/parallel"
)

// lanes is how many lessons run at once. One fills the cores that the other leaves idle; more would only add memory.
const lanes = 2

// InOrder makes n parts of a document, some at once, and hands them to use one at a time, in order.
// Either function may be called on another goroutine. It stops when ctx ends.
func InOrder[T any](ctx context.Context, n int, makePart func(i int) T, use func(i int, part T)) error {
	var (
		taken atomic.Int64
		mutex sync.Mutex
		made  = make([]*T, n)
		used  int
	)
	deliver := func(i int, part T) {
		mutex.Lock()
		defer mutex.Unlock()
		made[i] = &part
		for ; used < n && made[used] != nil && ctx.Err() == nil; used++ {
			use(used, *made[used])
			made[used] = nil
		}
	}
	parallel.Each(lanes, func(int) {
		for i := int(taken.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
			deliver(i, makePart(i))
		}
	})
	return ctx.Err()
}
