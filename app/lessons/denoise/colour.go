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
	clean := pictures.AtHalfSize(func(j *lesson.Job, _ int, p plane.Plane) (plane.Plane, error) {
		damage := wiener.Damage{Noise: s.damage.Noise / 2} // Each pixel is the mean of four.
		if !s.added {
			damage.Noise = s.levelInHalf(p)
		}
		return newResult(p, damage).estimate(j, v)
	})
	if !s.added && v == byMixture {
		// This is the picture that the user keeps, so its colour stays sharp.
		// A camera's colour noise comes in blotches, which show only at half size.
		return func(j *lesson.Job, _ int, p plane.Plane) (plane.Plane, error) {
			return denoise.New(p, 2*s.levelInHalf(p.AverageBlocks(2, 2))).Mixture(j)
		}
	}
	return func(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
		if s.added {
			white, err := pictures.ChromaNoiseFor(j, axis, p)
			if err != nil {
				return plane.Plane{}, err
			}
			p = s.damage.Apply(p, white)
		}
		if v == noisy {
			return p, nil
		}
		return clean(j, axis, p)
	}
}

// levelInHalf estimates the photo's own noise in a plane of half its size.
func (s *snapshot) levelInHalf(p plane.Plane) float64 {
	return levelOf(mask.Plane{Plane: p, Kept: s.noisyPart.Resize(p.W, p.H)})
}
