package lessons

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"peel/app/lesson"
)

func TestFewerSamplesDuringADragLeaveNoTrace(t *testing.T) {
	for _, l := range Course().Lessons() {
		if !slices.Contains([]string{"colour", "correlation", "marginals", "overview", "pca"}, l.ID) {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			r := lesson.Request{Lesson: l, Seed: lesson.DefaultSeed}
			cache := lesson.NewCache(math.MaxInt)
			rough := false
			err := r.Compute(t.Context(), cache, true, func(s *lesson.Snapshot) { rough = s.Rough })
			if err != nil || !rough {
				t.Fatalf("the preview gave error %v, and rough is %t", err, rough)
			}
			_, after, err := r.Measure(t.Context(), cache)
			if err != nil {
				t.Fatal(err)
			}
			_, fresh, err := r.Measure(t.Context(), nil)
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(after.Values, fresh.Values) {
				t.Errorf("after a drag the values are %v, and without one %v", after.Values, fresh.Values)
			}
		})
	}
}
