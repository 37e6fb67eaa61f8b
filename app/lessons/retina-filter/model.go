package retinafilter

import (
	"slices"

	"peel/app/lesson"
	"peel/models/retina/ganglion"
)

// design is the optimal filter, and the photo to try it on.
type design struct {
	ganglion.Filter
	shape ganglion.Shape
	field ganglion.Field
	photo lesson.Image
}

func compute(j *lesson.Job) (*design, error) {
	photo, err := j.Photo()
	filter := filterAt(j, lightLevel.Of(j))
	return &design{
		Filter: filter,
		shape:  ganglion.ShapeOf(filter.Sensitivity),
		field:  ganglion.FieldOf(filter.Sensitivity),
		photo:  photo,
	}, err
}

func filterAt(j *lesson.Job, luminance float64) ganglion.Filter {
	return ganglion.Optimal(luminance, alpha.Of(j), budget.Of(j))
}

// familyOf returns the filters for five light levels, from dim to bright.
func familyOf(j *lesson.Job) (family []ganglion.Filter) {
	for _, luminance := range []float64{0.01, 0.1, 1, 10, 100} {
		family = append(family, filterAt(j, luminance))
	}
	return family
}

func (s *design) surroundDepth() float64 { return max(-float64(slices.Min(s.field)), 0) }
