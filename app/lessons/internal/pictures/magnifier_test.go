package pictures_test

import (
	"image"
	"testing"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/app/lessons/internal/trial"
	"peel/models/numeric/random"
)

func TestTheMagnifierStartsOnDetailAndThenObeys(t *testing.T) {
	var box image.Rectangle
	probe := lesson.Define(lesson.Spec[int]{
		Info:  lesson.Info{ID: "probe", Medium: input.Photo, Count: lesson.One},
		Model: pictures.MagnifierParams,
		Pages: []lesson.Page[int]{{}},
		Compute: func(j *lesson.Job) (int, error) {
			photo, err := j.Photo()
			box = pictures.MagnifierBox(j, photo.Plane)
			return 0, err
		},
	})
	rng := random.New(1, "detail")
	busy := image.Rect(260, 170, 380, 290)
	file := trial.GreyFile(t, 400, 300, func(x, y int) float64 {
		if image.Pt(x, y).In(busy) {
			return 0.5 + 0.1*rng.NormFloat64()
		}
		return 0.2 + 0.6*float64(x/100%2) + 0.01*rng.NormFloat64()
	})

	trial.SnapshotOf(t, trial.Request(t, probe, file))
	if !box.In(busy) {
		t.Errorf("the box starts at %v, outside the detail at %v", box, busy)
	}
	trial.SnapshotOf(t, trial.Request(t, probe, file, "focus=0,0"))
	if box.Min != (image.Point{}) {
		t.Errorf("moved to the corner, the box is at %v", box)
	}
}
