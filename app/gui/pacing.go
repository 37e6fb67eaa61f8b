package gui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// paintingWaits is how long a painting waits for the picture that an intent has just ordered. Fyne paints the
// whole window, 60 times a second at most: without the wait it paints the knob, and the picture a tick or two later.
// It is shorter than a tick, so a slow picture does not cost the knob a frame.
const paintingWaits = 15 * time.Millisecond

// inbox takes functions from any goroutine to the UI thread, in order. Unlike Fyne's queue, it can be waited on.
type inbox struct {
	mu      sync.Mutex
	waiting []func()
	arrived chan struct{}
}

func newInbox() *inbox { return &inbox{arrived: make(chan struct{}, 1)} }

func (in *inbox) put(f func()) {
	in.mu.Lock()
	in.waiting = append(in.waiting, f)
	in.mu.Unlock()
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

// run calls the functions that have arrived.
func (in *inbox) run() {
	in.mu.Lock()
	waiting := in.waiting
	in.waiting = nil
	in.mu.Unlock()
	for _, f := range waiting {
		f()
	}
}

// runUntil calls functions as they arrive, until done holds or the time is up.
func (in *inbox) runUntil(done func() bool, limit time.Duration) {
	for timeout := time.After(limit); !done(); in.run() {
		select {
		case <-in.arrived:
		case <-timeout:
			return
		}
	}
}

// pace has each painting wait for its picture. Fyne ticks animations between the events and the painting,
// so many moves of the pointer make one wait.
func (w *mainWindow) pace(in *inbox) {
	wait := func(float32) {
		if w.intended {
			in.runUntil(func() bool { return w.stage.latest }, paintingWaits)
			w.intended = false
		}
	}
	ticks := fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: wait}
	ticks.Start()
}
