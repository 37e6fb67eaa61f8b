package spectrum

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/signal/spectrum"
)

// snapshot has the first photo and its power, and the rings and law of all the photos.
type snapshot struct {
	photo lesson.Image
	power spectrum.Power
	rings *spectrum.Rings
	law   spectrum.PowerLaw
}

func compute(j *lesson.Job) (*snapshot, error) {
	each, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) (*spectrum.Rings, error) {
		power, err := powerOf(j, img)
		if err != nil {
			return nil, err
		}
		return power.Rings(), nil
	})
	if err != nil {
		return nil, err
	}
	pooled := new(spectrum.Rings)
	for _, rings := range each {
		pooled.Merge(rings)
	}
	law, err := pooled.Fit()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.PhotosName(), err)
	}

	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	if len(each) > 1 {
		j.Notef("The ring average pools the photos; the pictures show the first.")
	}
	power, err := powerOf(j, photo)
	if err != nil {
		return nil, err
	}
	return &snapshot{
		photo: photo,
		power: power,
		rings: pooled,
		law:   law,
	}, nil
}

// powerOf returns an image's power at every frequency.
func powerOf(j *lesson.Job, img lesson.Image) (spectrum.Power, error) {
	type key struct {
		image    lesson.ImageKey
		windowed bool
	}
	windowed := window.Of(j)
	return lesson.Cached(j, key{img.Key, windowed}, func(*lesson.Job) (spectrum.Power, error) {
		return spectrum.Measure(img.Plane, windowed), nil
	})
}
