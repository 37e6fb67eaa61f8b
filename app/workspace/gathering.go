package workspace

import (
	"sync"
	"time"
)

// gathering is Workspace.later for thousands of small changes. Each view takes time in proportion
// to the photos, so a view for each would take time in proportion to their square.
type gathering struct {
	w     *Workspace
	pause time.Duration
	// after follows each batch of changes. It may be nil.
	after func()

	mu      sync.Mutex
	changes []func()
	due     *time.Timer
}

// pauseFor is the time between views of some number of things, which keeps their share of the work small.
func pauseFor(things int) time.Duration {
	return 20*time.Millisecond + time.Duration(things)*150*time.Microsecond
}

// later may be called from any goroutine.
func (g *gathering) later(change func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.changes = append(g.changes, change)
	if g.due == nil {
		g.due = time.AfterFunc(g.pause, g.flush)
	}
}

// flush hands over what has gathered. It must follow the last change.
func (g *gathering) flush() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.due == nil {
		return
	}
	g.due.Stop()
	changes := g.changes
	g.changes, g.due = nil, nil
	g.w.later(func() {
		for _, change := range changes {
			change()
		}
		if g.after != nil {
			g.after()
		}
	})
}
