package lessons

import (
	"reflect"
	"slices"
	"testing"

	"peel/app/lesson"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/matrix"
)

func TestICAAndSparseOrderAndSignsFollowTheSeed(t *testing.T) {
	for _, id := range []string{"ica", "sparse"} {
		basis := func(seed uint64) matrix.Matrix {
			r := trial.Request(t, find(t, id), "patch=8", "builtin:cat", "builtin:fig")
			r.Seed = seed
			snapshot, err := r.Run(t.Context(), nil)
			if err != nil {
				t.Fatal(err)
			}
			result, err := snapshot.Measure(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			return result.Arrays["basis"]
		}
		first := basis(7)
		if !reflect.DeepEqual(first, basis(7)) || reflect.DeepEqual(first, basis(8)) {
			t.Errorf("%s: the basis does not depend on the seed alone", id)
		}
	}
}

func TestAnimatedCircuitPagesMoveWithTime(t *testing.T) {
	for _, id := range []string{"mt", "v1"} {
		r := trial.Request(t, find(t, id))
		frame := func(time float64) []float32 {
			drawing, err := trial.SnapshotOf(t, r).Draw(t.Context(), lesson.View{Request: r, Time: time})
			if err != nil {
				t.Fatal(err)
			}
			return drawing.Sheet.Figures.Figures()[0].Images[0].Plane.Pix
		}
		if slices.Equal(frame(0), frame(0.3)) {
			t.Errorf("the stimulus of %s stands still", id)
		}
	}
}
