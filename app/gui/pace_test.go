package gui

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPaintingWaitsForAQuickPictureButNotForASlowOne(t *testing.T) {
	for _, takes := range []time.Duration{longestWait / 2, 10 * longestWait} {
		synctest.Test(t, func(t *testing.T) {
			ui := make(chan func(), 2)
			p := newPacer(func(f func()) { ui <- f })
			var waits []func()
			p.beforePainting = func(f func()) { waits = append(waits, f) }
			p.behind = true
			p.expect()
			p.expect()
			if len(waits) != 1 {
				t.Fatalf("two intents in one tick made %d waits", len(waits))
			}

			var ran []string
			p.post(func() { ran = append(ran, "thumbnail") })
			time.AfterFunc(takes, func() {
				p.post(func() {
					ran = append(ran, "picture")
					p.behind = false
				})
			})
			start := time.Now()
			waits[0]()
			waited := time.Since(start)
			if waited != min(takes, longestWait) {
				t.Errorf("painting waited %v for a picture that takes %v", waited, takes)
			}
			(<-ui)()
			(<-ui)()
			if !slices.Equal(ran, []string{"thumbnail", "picture"}) {
				t.Errorf("the updates ran as %v", ran)
			}
		})
	}
}
