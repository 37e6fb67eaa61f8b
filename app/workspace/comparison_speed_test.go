package workspace

import (
	"cmp"
	"os"
	"testing"

	"peel/app/lessons"
	"peel/app/store"
)

// BenchmarkComparePhotos times Compare, with its pictures, on the folder that PEEL_PHOTOS names,
// or on the built-in photos.
func BenchmarkComparePhotos(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		s := unstartedShell(b, lessons.Course(), store.NewFolder(b.TempDir()))
		s.w.photoStudy = newPhotoStudy(lessons.Columns())
		s.send(resize(OnStage, 790, 540), Start{})
		s.drop(cmp.Or(os.Getenv("PEEL_PHOTOS"), "builtin:cat"))
		b.StartTimer()
		s.send(ComparePhotos{}, resize(OnComparison, 750, 480))
		s.until("the comparison", func() bool { return !s.view.Comparison.Measuring && !s.w.comparison.drawing })
	}
}
