package spectrum

import (
	"fmt"

	"peel/app/lesson"
	"peel/models/signal/mask"
	"peel/models/signal/spectrum"
)

// snapshot has the first photo and its spectrum, and the spectrum of all the photos.
type snapshot struct {
	photo lesson.Image
	// scene is the part of the photo that holds its kept pixels.
	scene mask.Plane
	power spectrum.Power
	// ringFit is the photo's own.
	ringFit
	pooled ringFit
	photos int
}

// ringFit is a ring average and its power law.
type ringFit struct {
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

	photo, err := j.Aside().Photo()
	if err != nil {
		return nil, err
	}
	if len(each) > 1 {
		j.Notef("The Power law page and the value alpha pool the photos; all else is of the first.")
	}
	power, err := powerOf(j, photo)
	if err != nil {
		return nil, err
	}
	own := ringFit{rings: each[0]}
	own.law, err = own.rings.Fit()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", photo.Input().Name(), err)
	}
	return &snapshot{
		photo:   photo,
		scene:   sceneOf(photo),
		power:   power,
		ringFit: own,
		pooled:  ringFit{rings: pooled, law: law},
		photos:  len(each),
	}, nil
}

func sceneOf(img lesson.Image) mask.Plane { return img.Mask.On(img.Plane).Tight() }

// powerOf returns an image's power at every frequency.
func powerOf(j *lesson.Job, img lesson.Image) (spectrum.Power, error) {
	type key struct {
		image    lesson.ImageKey
		windowed bool
	}
	windowed := window.Of(j)
	return lesson.Cached(j, key{img.Key, windowed}, func(*lesson.Job) (spectrum.Power, error) {
		return spectrum.MeasureKept(sceneOf(img), windowed), nil
	})
}
