package lesson

import (
	"math"
	"reflect"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"peel/app/input/photo"
)

// Cache keeps immutable stages of lessons, up to a number of bytes, and drops
// the least recently used. A nil Cache keeps nothing.
type Cache struct {
	mu    sync.Mutex
	limit int
	bytes int
	// Keys and values are of the callers' own types; Cached restores them.
	stages  *simplelru.LRU[any, *stage]
	running map[any]chan struct{}
	// held stages are never dropped, and do not count.
	held map[any]*stage
}

type stage struct {
	value  any
	record *record
	bytes  int
}

// NewCache returns a cache of the given size.
func NewCache(bytes int) *Cache {
	c := &Cache{limit: bytes, running: map[any]chan struct{}{}}
	c.stages, _ = simplelru.NewLRU(math.MaxInt, func(_ any, s *stage) { c.bytes -= s.bytes }) // The size is positive.
	return c
}

// Holding returns a cache of the given size that also has, for good, all that c has now.
func (c *Cache) Holding(bytes int) *Cache {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := NewCache(bytes)
	next.held = map[any]*stage{}
	for _, key := range c.stages.Keys() {
		next.held[key], _ = c.stages.Peek(key)
	}
	return next
}

// Cached returns compute's result, computing it only once for each key. The key
// is a struct of a type declared for this stage, and must hold everything that
// the result depends on: Image.Key or PhotosKey, values, the seed. The result is
// shared, so nothing may change it. Notes made on the stage's job are repeated
// on every use.
func Cached[K comparable, T any](j *Job, key K, compute func(*Job) (T, error)) (T, error) {
	c := j.cache
	own := j.stage()
	var none T
	if c != nil {
		found, release, err := c.claim(j, key)
		if err != nil {
			return none, err
		}
		if found != nil {
			j.record.add(found.record.read())
			return found.value.(T), nil
		}
		defer release()
	}
	value, err := compute(own)
	j.record.add(own.record.read())
	if err == nil {
		err = j.Err() // A cancelled stage may be incomplete.
	}
	if err != nil {
		return none, err
	}
	if c != nil {
		bytes := footprint(reflect.ValueOf(value), map[uintptr]bool{})
		c.store(key, &stage{value, own.record, bytes})
	}
	return value, nil
}

type derivedKey[K comparable] struct {
	snapshot uint64
	key      K
}

func (k derivedKey[K]) owner() uint64 { return k.snapshot }

// Forget drops the Derived stages of snapshots that will not be viewed again.
func (c *Cache) Forget(snapshots []*Snapshot) {
	c.drop(func(key any, _ *stage) bool {
		derived, ok := key.(interface{ owner() uint64 })
		return ok && slices.ContainsFunc(snapshots, func(s *Snapshot) bool { return s.id == derived.owner() })
	})
}

// Shed makes room for another lesson. It drops the bulky stages, which that lesson
// is unlikely to share, but no decoded photo: reading a file again costs the most.
func (c *Cache) Shed() {
	const bulky = 1 << 20
	c.drop(func(_ any, s *stage) bool {
		_, decoded := s.value.(*photo.Photo)
		return s.bytes > bulky && !decoded
	})
}

func (c *Cache) drop(unwanted func(key any, s *stage) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, key := range c.stages.Keys() {
		s, _ := c.stages.Peek(key)
		if unwanted(key, s) {
			c.stages.Remove(key)
		}
	}
}

// Derived is Cached for a stage that also depends on the snapshot being viewed.
func Derived[K comparable, T any](j *Job, key K, compute func(*Job) (T, error)) (T, error) {
	return Cached(j, derivedKey[K]{j.snapshot, key}, compute)
}

// claim returns the stage, waiting for it if it is being computed, or makes the
// caller the one who computes it.
func (c *Cache) claim(j *Job, key any) (found *stage, release func(), err error) {
	if c.held[key] != nil {
		return c.held[key], nil, nil
	}
	for {
		c.mu.Lock()
		found, known := c.stages.Get(key)
		done, running := c.running[key]
		if !known && !running {
			done = make(chan struct{})
			c.running[key] = done
		}
		c.mu.Unlock()
		if known {
			return found, nil, nil
		}
		if !running {
			return nil, func() {
				c.mu.Lock()
				defer c.mu.Unlock()
				delete(c.running, key)
				close(done)
			}, nil
		}
		select {
		case <-done:
		case <-j.Done():
			return nil, nil, j.Err()
		}
	}
}

func (c *Cache) has(key any) bool {
	if c == nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.held[key] != nil || c.stages.Contains(key)
}

// touch counts a stage as just used, if it is kept.
func (c *Cache) touch(key any) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stages.Get(key)
}

func (c *Cache) store(key any, s *stage) {
	const overhead = 1 << 10
	c.mu.Lock()
	defer c.mu.Unlock()
	s.bytes += overhead
	c.stages.Add(key, s)
	c.bytes += s.bytes
	for c.bytes > c.limit && c.stages.Len() > 1 {
		c.stages.RemoveOldest()
	}
}
