package kernel

import (
	"sync/atomic"
	"testing"

	"go.uber.org/goleak"
)

func TestParallelVisitsEachIndexOnceAndLeavesNothingRunning(t *testing.T) {
	defer goleak.VerifyNone(t)
	withCores(4, func() {
		for n := range 60 {
			visits := make([]atomic.Int32, n)
			Each(5, func(int) {
				Parallel(n, 7, func(lo, hi int) {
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

func TestParallelRaisesAHelpersPanicInTheCaller(t *testing.T) {
	withCores(2, func() {
		met := make(chan struct{})
		bothPanic := func(i int) {
			if i == 0 {
				<-met
			} else {
				close(met)
			}
			panic("failed")
		}
		if !panics(func() { Each(2, bothPanic) }) {
			t.Error("the panic was lost")
		}
	})
}
