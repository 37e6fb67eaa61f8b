package gui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// pictureWait is how long a painting waits for a picture that has just been ordered. Without it, Fyne paints
// the whole window for the knob, and again for the picture a tick or two later. With a slower
// picture the knob still moves up to 40 times a second.
const pictureWait = 25 * time.Millisecond

// inbox takes functions from any goroutine to the UI thread, in order. fyne.Do cannot be
// waited on there, and once the window has closed it runs them on the caller's goroutine.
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

// catchUp shows the news from the background, and waits up to a limit for the stage's picture.
func (w *mainWindow) catchUp(limit time.Duration) {
	w.news.run()
	if !w.stage.awaited {
		return
	}
	timeout := time.After(limit)
	for w.stage.awaited {
		select {
		case <-w.news.arrived:
			w.news.run()
		case <-timeout:
			w.stage.awaited = false
		}
	}
}

// catchUpAtEachTick uses an animation, which Fyne ticks between the events and the
// painting. Many moves of the pointer thus make one wait.
func (w *mainWindow) catchUpAtEachTick() {
	ticks := fyne.NewAnimation(time.Hour, func(float32) { w.catchUp(pictureWait) })
	ticks.RepeatCount = fyne.AnimationRepeatForever
	ticks.Start()
}
