package pictures

import (
	"fmt"
	"image"

	"peel/app/lesson"
	"peel/models/signal/plane"
	"peel/models/signal/spectrum"
)

// WhiteNoiseFor returns the run's unit noise, at a plane's size.
func WhiteNoiseFor(j *lesson.Job, p plane.Plane) (plane.Plane, error) {
	return whiteNoise(j, p, "added noise")
}

// ChromaNoiseFor is WhiteNoiseFor for one of the two axes of colour.
func ChromaNoiseFor(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
	return whiteNoise(j, p, fmt.Sprint("noise on colour axis ", axis))
}

func whiteNoise(j *lesson.Job, p plane.Plane, purpose string) (plane.Plane, error) {
	type key struct {
		purpose string
		seed    uint64
		size    image.Point
	}
	size := image.Pt(p.W, p.H)
	return lesson.Cached(j, key{purpose, j.Seed(), size}, func(j *lesson.Job) (plane.Plane, error) {
		return spectrum.WhiteNoise(j.Rand(purpose), p.W, p.H), nil
	})
}
