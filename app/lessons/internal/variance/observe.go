package variance

import (
	"fmt"

	"peel/app/lesson"
	"peel/app/lessons/internal/subbands"
	"peel/models/normalization/divnorm"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// observe samples the scene in one of so many photos.
func observe(pool divnorm.Neighbourhood, img lesson.Image, photos int) divnorm.Observations {
	const mostSamples = 1 << 16
	step := 8
	if photos == 1 {
		step = 4
	}
	scene := img.Mask.Clear(divnorm.Border)
	return pool.Observe(pyramid.Analyse(img.Plane), scene, step, max(mostSamples/photos, 1))
}

func observePhotos(j *lesson.Job, pool divnorm.Neighbourhood) (divnorm.Observations, error) {
	type key struct {
		photos  lesson.PhotosKey
		weights int
	}
	const fewestSamples = 64
	return lesson.Cached(j, key{j.PhotosKey(), len(pool)}, func(j *lesson.Job) (seen divnorm.Observations, err error) {
		parts, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) (divnorm.Observations, error) {
			return observe(pool, img, len(j.Inputs())), nil
		})
		if err != nil {
			return seen, err
		}
		seen = divnorm.Join(parts)
		switch {
		case len(seen.Responses) < fewestSamples:
			const cause = "%s: all but the edge is clipped or blank; switch %q off to measure it anyway"
			err = fmt.Errorf(cause, j.PhotosName(), lesson.SceneOnly.Label)
		case stats.RMS(seen.Responses) < subbands.Silence:
			err = subbands.ErrSilent(j.PhotosName(), divnorm.Neuron.Band)
		}
		return seen, err
	})
}

// adaptation returns the gain that keeps a faint input from drowning in the
// assumed noise, where the weights would stay as they started.
func adaptation(j *lesson.Job, seen divnorm.Observations) float64 {
	const faintest = 0.015 // The built-in photos' responses have an RMS of 0.025.
	if !lesson.SceneOnly.Of(j) {
		return 1
	}
	return max(faintest/stats.RMS(seen.Responses), 1)
}
