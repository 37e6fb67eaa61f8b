// Package scratch lends working memory, so that a product or a transform in a
// learning loop allocates nothing.
package scratch

import "sync"

const (
	cacheLine = 16 // floats

	// Buffers whose size is a power of two would compete for the same cache sets without a gap.
	gap = 9 * cacheLine

	// leastSize is large enough for Go to allocate it on a page boundary.
	leastSize = 1 << 14
)

// Space hands out buffers, whose contents are arbitrary. One goroutine uses it at a time.
type Space struct {
	floats []float32
	used   int
}

var spaces = sync.Pool{New: func() any { return new(Space) }}

// Borrow returns an empty space. Give it back with Release.
func Borrow() *Space { return spaces.Get().(*Space) }

// Release gives back the space and all its buffers.
func (s *Space) Release() {
	s.used = 0
	spaces.Put(s)
}

// Floats returns a buffer of n floats that starts on a cache line.
func (s *Space) Floats(n int) []float32 {
	lines := (n + cacheLine - 1) / cacheLine
	start := s.used
	s.used += lines*cacheLine + gap
	if s.used > len(s.floats) {
		s.floats = make([]float32, max(2*s.used, leastSize))
	}
	return s.floats[start : start+n]
}
