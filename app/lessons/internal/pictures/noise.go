package pictures

import (
	"image"

	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// WhiteNoiseFor returns the run's unit noise, at a plane's size.
func WhiteNoiseFor(j *lesson.Job, p plane.Plane) (plane.Plane, error) {
	type key struct {
		seed uint64
		size image.Point
	}
	size := image.Pt(p.W, p.H)
	return lesson.Cached(j, key{j.Seed(), size}, func(j *lesson.Job) (plane.Plane, error) {
		return spectrum.WhiteNoise(j.Rand("added noise"), p.W, p.H), nil
	})
}
