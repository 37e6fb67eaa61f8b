package pictures

import (
	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// WhiteNoiseFor returns the run's unit noise, at a plane's size.
func WhiteNoiseFor(j *lesson.Job, p plane.Plane) (plane.Plane, error) {
	type key struct {
		seed uint64
		w, h int
	}
	return lesson.Cached(j, key{j.Seed(), p.W, p.H}, func(j *lesson.Job) (plane.Plane, error) {
		return spectrum.WhiteNoise(j.Rand("added noise"), p.W, p.H), nil
	})
}
