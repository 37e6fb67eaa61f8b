package lesson

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"peel/app/input/photo"
	"peel/models/signal/plane"
)

type testKey int

func TestAStageIsComputedOnceAndRepeatsItsNotes(t *testing.T) {
	cache := NewCache(1 << 20)
	var calls atomic.Int64
	var users sync.WaitGroup
	for range 8 {
		users.Go(func() {
			j := Request{}.job(t.Context(), cache)
			got, err := Cached(j, testKey(1), func(j *Job) (int64, error) {
				j.Notef("said once")
				return calls.Add(1), nil
			})
			notes, _ := j.record.read()
			if got != 1 || err != nil || !slices.Equal(notes, []string{"said once"}) {
				t.Errorf("got %d, %v, %q", got, err, notes)
			}
		})
	}
	users.Wait()
}

func TestTheCacheDropsTheOldestBeyondItsBytes(t *testing.T) {
	j, computed := Request{}.job(t.Context(), NewCache(3<<20)), []testKey(nil)
	for _, key := range []testKey{1, 2, 1, 3, 1, 2} {
		_, err := Cached(j, key, func(*Job) (*struct{ rows [][]float32 }, error) {
			computed = append(computed, key)
			return &struct{ rows [][]float32 }{[][]float32{make([]float32, 1<<17), make([]float32, 1<<17)}}, nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	want := []testKey{1, 2, 3, 2}
	if !slices.Equal(computed, want) {
		t.Errorf("computed %v, want %v", computed, want)
	}
}

func TestAHeldStageOutlastsTheLimit(t *testing.T) {
	var computed []testKey
	use := func(cache *Cache, keys ...testKey) {
		for _, key := range keys {
			_, _ = Cached(Request{}.job(t.Context(), cache), key, func(*Job) (testKey, error) { // It cannot fail.
				computed = append(computed, key)
				return key, nil
			})
		}
	}
	cache := NewCache(1 << 20)
	use(cache, 1)
	use(cache.Holding(0), 2, 3, 1, 2)
	if !slices.Equal(computed, []testKey{1, 2, 3, 2}) {
		t.Errorf("computed %v", computed)
	}
}

func TestACancelledStageIsNotKept(t *testing.T) {
	cache := NewCache(1 << 20)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Cached(Request{}.job(ctx, cache), testKey(1), func(*Job) (string, error) {
		cancel()
		return "half", nil
	})
	got, _ := Cached(Request{}.job(t.Context(), cache), testKey(1), func(*Job) (string, error) { return "whole", nil })
	if !errors.Is(err, context.Canceled) || got != "whole" {
		t.Errorf("got %q after %v", got, err)
	}
}

func TestOnlyTheStagesOfAForgottenSnapshotAreDropped(t *testing.T) {
	cache := NewCache(1 << 20)
	keep := func(*Job) (int, error) { return 0, nil }
	j := Request{}.job(t.Context(), cache)
	for j.snapshot = 1; j.snapshot <= 2; j.snapshot++ {
		_, _ = Derived(j, testKey(1), keep) // It cannot fail.
		_, _ = Cached(j, testKey(1), keep)
	}
	cache.Forget([]*Snapshot{{id: 1}})
	if cache.has(derivedKey[testKey]{1, 1}) || !cache.has(derivedKey[testKey]{2, 1}) || !cache.has(testKey(1)) {
		t.Errorf("the cache has %v", cache.stages.Keys())
	}
}

func TestSheddingKeepsPhotosAndSmallStages(t *testing.T) {
	const small, bulky, decoded testKey = 1, 2, 3
	cache := NewCache(1 << 30)
	large := plane.New(2048, 1024)
	stages := map[testKey]any{small: plane.New(8, 8), bulky: large, decoded: &photo.Photo{Linear: large}}
	j := Request{}.job(t.Context(), cache)
	for key, value := range stages {
		_, _ = Cached(j, key, func(*Job) (any, error) { return value, nil }) // It cannot fail.
	}
	cache.Shed()
	if !cache.has(small) || cache.has(bulky) || !cache.has(decoded) {
		t.Errorf("the cache has %v", cache.stages.Keys())
	}
}
