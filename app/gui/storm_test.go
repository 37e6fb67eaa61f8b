package gui

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"peel/app/lesson/lessontest"
	"peel/app/lessons"
	"peel/models/numeric/random"
)

func TestAStormLeavesTheRightFigureAndNoLeak(t *testing.T) {
	before := liveMegabytes() // Fyne keeps the windows of earlier tests.
	d, rng := newDesk(t, lessons.Course()), random.New(1, "storm")
	all, dir := d.Course.Lessons(), t.TempDir()
	files := []string{
		lessontest.Photo(t, filepath.Join(dir, "a.png"), 90),
		lessontest.File(t, filepath.Join(dir, "b.png"), ""),
		dir,
		"builtin:cat",
	}
	actions := []func(){
		func() { d.visit(all[rng.IntN(len(all))]) },
		func() { d.turnPage(rng.IntN(len(d.lesson.Pages))) },
		func() { d.open(files[rng.IntN(len(files)):][:1]) },
		func() { d.window.Resize(fyne.NewSize(float32(800+rng.IntN(600)), float32(600+rng.IntN(300)))) },
		func() {
			control := d.sidebar.controls[d.sidebar.shown[rng.IntN(len(d.sidebar.shown))]]
			if control.Slider != nil {
				for range 4 {
					dragTo(control.Slider, fyne.Position{}, fyne.NewPos(rng.Float32()*control.Slider.Size().Width, 0))
				}
				control.Slider.DragEnd()
			}
		},
		func() { d.library.choose(d.library.controls()[rng.IntN(3):][:1]) },
		d.tasks.cancel, d.runner.Toggle, d.runner.Step, d.stage.togglePin, d.then(d.undo), d.then(d.resetAll), d.newSeed,
	}
	for i := range 300 {
		actions[rng.IntN(len(actions))]()
		for overlays := d.window.Canvas().Overlays(); overlays.Top() != nil; {
			overlays.Remove(overlays.Top())
		}
		for pause := time.After(time.Duration(rng.IntN(20)) * time.Millisecond); pause != nil; {
			select {
			case f := <-d.queue:
				f()
			case <-pause:
				pause = nil
			}
		}
		if i%50 == 49 {
			d.settle()
			if shown := d.stage.frame.Request; !shown.SameModel(d.request()) || strings.Contains(d.answer(), "internal error") || strings.Contains(d.answer(), "canceled") {
				t.Fatalf(
					"after %d actions the view shows %s, %q, for %s", i+1, shown.Lesson.ID, d.answer(), d.lesson.ID,
				)
			}
		}
	}
	grown := liveMegabytes() - before
	if grown > 300 {
		t.Errorf("%d MB are still in use", grown)
	}
}

func liveMegabytes() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc >> 20)
}

// BenchmarkUIThread reports the longest that one action, or one frame's arrival,
// holds the UI thread. It leaves out painting, which is the toolkit's.
func BenchmarkUIThread(b *testing.B) {
	d := newDesk(b, lessons.Course())
	d.settle()
	var actions, frames []time.Duration
	timed := func(times *[]time.Duration, f func()) {
		start := time.Now()
		f()
		*times = append(*times, time.Since(start))
	}
	for b.Loop() {
		for _, l := range d.Course.Lessons() {
			for page := range l.Pages {
				timed(&actions, func() {
					d.lesson = l
					d.turnPage(page)
				})
				for d.stage.current() == nil {
					timed(&frames, <-d.queue)
				}
			}
		}
	}
	for name, times := range map[string][]time.Duration{"action": actions, "frame": frames} {
		slices.Sort(times)
		b.ReportMetric(1000*times[len(times)/2].Seconds(), "ms/median-"+name)
		b.ReportMetric(1000*times[len(times)-1].Seconds(), "ms/longest-"+name)
	}
}
