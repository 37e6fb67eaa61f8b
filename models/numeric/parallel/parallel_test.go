package parallel_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"peel/models/numeric/internal/looptest"
	"peel/models/numeric/parallel"

	"go.uber.org/goleak"
)

func TestRangesVisitsEachIndexOnceAndLeavesNothingRunning(t *testing.T) {
	defer goleak.VerifyNone(t)
	looptest.WithCores(4, func() {
		for n := range 60 {
			visits := make([]atomic.Int32, n)
			parallel.Each(5, func(int) {
				parallel.Ranges(n, 7, func(lo, hi int) {
					if lo%7 != 0 || hi != min(lo+7, n) {
						t.Errorf("piece [%d, %d) of %d", lo, hi, n)
					}
					for i := lo; i < hi; i++ {
						visits[i].Add(1)
					}
				})
			})
			for i := range visits {
				got := visits[i].Load()
				if got != 5 {
					t.Fatalf("index %d of %d: %d visits from 5 calls", i, n, got)
				}
			}
		}
	})
}

func TestRangesRaisesAHelpersPanicInTheCaller(t *testing.T) {
	looptest.WithCores(2, func() {
		met := make(chan struct{})
		bothPanic := func(i int) {
			if i == 0 {
				<-met
			} else {
				close(met)
			}
			panic("failed")
		}
		if !looptest.Panics(func() { parallel.Each(2, bothPanic) }) {
			t.Error("the panic was lost")
		}
	})
}

func TestTryDoesAllTheWorkAndReturnsTheFirstError(t *testing.T) {
	first, second := errors.New("first"), errors.New("second")
	outcomes := []error{nil, first, nil, second, nil}
	for _, cores := range []int{1, 4} {
		looptest.WithCores(cores, func() {
			var done atomic.Int32
			err := parallel.Try(len(outcomes), func(i int) error {
				done.Add(1)
				return outcomes[i]
			})
			if !errors.Is(err, first) || int(done.Load()) != len(outcomes) {
				t.Errorf("%d cores: %d pieces done, error %v", cores, done.Load(), err)
			}
		})
	}
	if err := parallel.Try(3, func(int) error { return nil }); err != nil {
		t.Errorf("work that succeeds gave %v", err)
	}
}
