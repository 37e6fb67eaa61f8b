package gui

import (
	"slices"
	"testing"
	"time"

	"peel/app/lessons"
	"peel/app/workspace"
)

// BenchmarkUIThread reports the longest that one action, or one frame's arrival,
// holds the UI thread. It leaves out painting, which is the toolkit's.
func BenchmarkUIThread(b *testing.B) {
	course := lessons.Course()
	d := newDesk(b, course)
	d.settle()
	times := map[string][]time.Duration{}
	timed := func(name string, f func()) {
		start := time.Now()
		f()
		times[name] = append(times[name], time.Since(start))
	}
	for b.Loop() {
		for _, l := range course.Lessons() {
			for _, page := range l.Pages {
				timed("action", func() {
					d.send(workspace.Visit{Lesson: l.ID})
					d.send(workspace.ShowPage{Page: page.ID})
				})
				for !d.view().Stage.Latest {
					<-d.news.arrived
					timed("frame", d.news.run)
				}
			}
		}
	}
	for name, taken := range times {
		slices.Sort(taken)
		b.ReportMetric(1000*taken[len(taken)/2].Seconds(), "ms/median-"+name)
		b.ReportMetric(1000*taken[len(taken)-1].Seconds(), "ms/longest-"+name)
	}
}
