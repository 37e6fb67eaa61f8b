package gui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// longestWait leaves some of a 60 Hz tick for painting.
const longestWait = 12 * time.Millisecond

// pacer carries the workspace's news to the UI thread. Fyne reads the pointer and paints in
// one tick, so a picture would always be a tick behind its slider. The pacer makes that
// painting wait a little for the picture.
type pacer struct {
	// do runs a function on the UI thread.
	do func(func())
	// beforePainting, if set, runs a function there after this tick's events.
	beforePainting func(func())
	// behind is true while a picture is on its way, and due while a painting is to wait for it.
	behind bool
	due    bool

	mu      sync.Mutex
	updates []func()
	news    chan struct{}
}

func newPacer(do func(func())) *pacer { return &pacer{do: do, news: make(chan struct{}, 1)} }

// asAnimation uses the one call that Fyne makes between its events and its painting.
func asAnimation(f func()) { fyne.NewAnimation(0, func(float32) { f() }).Start() }

// post may be called from any goroutine. Updates run in order.
func (p *pacer) post(update func()) {
	p.mu.Lock()
	p.updates = append(p.updates, update)
	p.mu.Unlock()
	select {
	case p.news <- struct{}{}:
	default:
	}
	p.do(p.runUpdates)
}

func (p *pacer) runUpdates() {
	p.mu.Lock()
	updates := p.updates
	p.updates = nil
	p.mu.Unlock()
	for _, update := range updates {
		update()
	}
}

// expect follows each intent.
func (p *pacer) expect() {
	if p.behind && !p.due && p.beforePainting != nil {
		p.due = true
		p.beforePainting(p.await)
	}
}

func (p *pacer) await() {
	defer func() { p.due = false }()
	deadline := time.After(longestWait)
	for p.behind {
		select {
		case <-p.news:
			p.runUpdates()
		case <-deadline:
			return
		}
	}
}
