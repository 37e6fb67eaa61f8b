package workspace

import (
	"testing"

	"peel/app/lessons"
)

// BenchmarkZoom times a notch of the wheel, from its intent to its picture, in a 1920×1080 window.
func BenchmarkZoom(b *testing.B) {
	for _, id := range []string{"overview", "spectrum", "marginals", "conditional", "compress", "ica"} {
		s := startShell(b, lessons.Course(), b.TempDir())
		s.send(resize(OnStage, 1680, 880), Visit{Lesson: id})
		s.settle()
		b.Run(id, func(b *testing.B) {
			notches := []float64{1.26, 1.26, 1.26, 1.26, 0.5, 0.8}
			for i := 0; b.Loop(); i++ {
				s.send(Zoom{By: notches[i%len(notches)]})
				s.settle()
			}
		})
	}
}
