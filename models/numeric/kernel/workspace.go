package kernel

import "sync"

// workspace hands out scratch matrices, whose contents are arbitrary.
type workspace struct {
	floats []float32
	used   int
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// borrow returns an empty workspace. Give it back with release.
func borrow() *workspace { return workspaces.Get().(*workspace) }

func (w *workspace) release() {
	w.used = 0
	workspaces.Put(w)
}

// matrix starts each matrix on a cache line, and leaves some lines between
// them, or those whose size is a power of two would compete for the same cache sets.
func (w *workspace) matrix(rows, cols int) Matrix {
	const line, pageAligned = 16, 1 << 14
	size := (ceilDiv(rows*cols, line) + 9) * line
	if w.used+size > len(w.floats) {
		w.floats = make([]float32, max(2*(w.used+size), pageAligned))
	}
	w.used += size
	return AsMatrix(rows, cols, w.floats[w.used-size:])
}

func (w *workspace) complex(rows, cols int) Complex {
	return Complex{w.matrix(rows, cols), w.matrix(rows, cols)}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
