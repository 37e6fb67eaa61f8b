package runner

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"peel/app/figure/render"
	"peel/app/lesson"
	"peel/app/lesson/lessontest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type bench struct {
	*testing.T
	*Runner
	frames chan *Frame
}

func newBench(t *testing.T) bench {
	frames := make(chan *Frame, 1000)
	b := bench{t, NewRunner(lesson.NewCache(32<<20), func(f *Frame) { frames <- f }), frames}
	t.Cleanup(b.Close)
	return b
}

func (b bench) order(l *lesson.Lesson, dragging bool, assignments ...string) Order {
	order := Order{
		Request:  lesson.Request{Lesson: l},
		Dragging: dragging,
		Screen:   Screen{Pixels: image.Pt(400, 300), Density: 1, Zoom: 1, Theme: render.Light},
	}
	for _, assignment := range assignments {
		name, text, _ := strings.Cut(assignment, "=")
		var err error
		if order.Request.Settings, err = l.Set(order.Request.Settings, name, text); err != nil {
			b.Fatal(err)
		}
	}
	return order
}

// await returns the first frame whose answer or error holds text.
func (b bench) await(text string) *Frame {
	b.Helper()
	for {
		select {
		case f := <-b.frames:
			if strings.Contains(fmt.Sprint(f.Drawing.Sheet.Lead, f.Err), text) {
				return f
			}
		case <-time.After(time.Minute):
			b.Fatalf("no frame said %q", text)
		}
	}
}

func TestTheNewestOrderWinsAndIsRefinedOnRelease(t *testing.T) {
	b := newBench(t)
	for gain := range 10 {
		b.Show(b.order(lessontest.Mean, true, fmt.Sprint("gain=", gain)))
	}
	rough := b.await("gain 9")
	b.Show(b.order(lessontest.Mean, false, "gain=9"))
	_, latest := b.Status(b.await("preview false"))
	previewed := strings.Contains(rough.Drawing.Sheet.Lead, "preview true")
	_, stillLatest := b.Status(rough)
	if !previewed || !latest || stillLatest {
		t.Errorf("rough %t, latest %t, still latest %t", previewed, latest, stillLatest)
	}
}

func TestAxesHoldStillDuringADrag(t *testing.T) {
	b := newBench(t)
	b.Show(b.order(lessontest.Mean, false))
	b.await("gain 1")
	b.Show(b.order(lessontest.Mean, true, "gain=10"))
	top := b.await("gain 10").Figures[1].Figure.Y.Max
	if top < 1 || top > 1.1 {
		t.Errorf("the axis ends at %g", top)
	}
}

func TestAFrameOfAnotherLessonIsNotShowable(t *testing.T) {
	b := newBench(t)
	b.Show(b.order(lessontest.Mean, false))
	old := b.await("gain 1")
	b.Show(b.order(lessontest.Count, false))
	showable, _ := b.Status(old)
	if showable {
		t.Error("a stale frame is showable")
	}
}

func TestFailuresBecomeMessagesAndEndlessWorkIsCancelled(t *testing.T) {
	b := newBench(t)
	for _, fault := range []string{"panic", "error"} {
		b.Show(b.order(lessontest.Mean, false, "fault="+fault))
		f := b.await("asked to")
		if f.Image == nil || f.Err == nil {
			t.Errorf("%s gave no message", fault)
		}
	}
	b.Show(b.order(lessontest.Mean, true, "fault=hang"))
	time.Sleep(20 * time.Millisecond) // Lets it start; the test holds either way.
	b.Show(b.order(lessontest.Mean, true, "gain=2"))
	b.await("gain 2")
}

func TestARunCanBeSteppedReplayedAndViewedWithoutRestarting(t *testing.T) {
	b := newBench(t)
	b.Show(b.order(lessontest.Count, false))
	for b.await("count 5").Playback.Playing {
	}
	b.Seek(2)
	b.await("count 2")
	b.Show(b.order(lessontest.Count, false, "tile=3"))
	b.await("count 2, tile 3")
	b.Step()
	p := b.await("count 3").Playback
	if p != (Playback{Index: 3, Count: 6, Progress: 1}) {
		t.Errorf("playback is %+v", p)
	}
	b.Toggle()
	b.await("count 4")
	b.await("count 5")
}

func TestAPreparedRunIsShownFromItsStart(t *testing.T) {
	b := newBench(t)
	next := b.order(lessontest.Count, false)
	b.Show(b.order(lessontest.Mean, false))
	b.Prepare(next.Request)
	b.await("gain 1")
	for ready := false; !ready; time.Sleep(time.Millisecond) {
		b.mu.Lock()
		ready = b.ahead != nil && b.ahead.done
		b.mu.Unlock()
	}
	b.Show(next)
	p := b.await("count").Playback
	if p.Index != 0 || p.Progress != 1 {
		t.Errorf("playback is %+v", p)
	}
}
