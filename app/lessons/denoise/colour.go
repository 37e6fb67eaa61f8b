package denoise

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/uses/denoise"
	"peel/models/uses/wiener"
)

// recolour gives an axis of colour its own noise, of the lightness's size, and removes it with a version's prior.
func (s *snapshot) recolour(v version) pictures.Recolour {
	return func(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
		switch {
		case v == noisy:
			return s.noisyAxis(j, axis, p)
		case v == byMixture && !s.added:
			// This is the picture that the user keeps, so its colour stays sharp.
			// A camera's colour noise comes in blotches, which show only at half size.
			cleaned, err := denoise.New(p, 2*s.levelInHalf(pictures.Halved(p))).Estimate(j, denoise.Mixture)
			if err != nil {
				return plane.Plane{}, err
			}
			return cleaned[0], nil
		}
		halves, err := s.cleanedAtHalfSize(j, axis, p)
		if err != nil {
			return plane.Plane{}, err
		}
		return pictures.Doubled(halves[v], p), nil
	}
}

func (s *snapshot) noisyAxis(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
	if !s.added {
		return p, nil
	}
	white, err := pictures.ChromaNoiseFor(j, axis, p)
	if err != nil {
		return plane.Plane{}, err
	}
	return s.damage.Apply(p, white), nil
}

func (s *snapshot) cleanedAtHalfSize(j *lesson.Job, axis int, p plane.Plane) ([versions]plane.Plane, error) {
	type key int
	return lesson.Derived(j, key(axis), func(j *lesson.Job) (none [versions]plane.Plane, err error) {
		observed, err := s.noisyAxis(j, axis, p)
		if err != nil {
			return none, err
		}
		observed = pictures.Halved(observed)
		damage := wiener.Damage{Noise: s.damage.Noise / 2} // Each pixel is the mean of four.
		if !s.added {
			damage.Noise = s.levelInHalf(observed)
		}
		r, err := newResult(j, observed, damage)
		if err != nil {
			return none, err
		}
		return r.versions, nil
	})
}

// levelInHalf estimates the photo's own noise in a plane of half its size.
func (s *snapshot) levelInHalf(p plane.Plane) float64 {
	return levelOf(mask.Plane{Plane: p, Kept: s.noisyPart.Resize(p.W, p.H)})
}
