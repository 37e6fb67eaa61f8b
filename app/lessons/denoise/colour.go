package denoise

import (
	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/mask"
	"peel/models/signal/plane"
	"peel/models/uses/wiener"
)

// recolour gives an axis of colour its own noise, of the lightness's size, and removes it with a version's prior.
func (s *snapshot) recolour(v version) pictures.Recolour {
	clean := pictures.AtHalfSize(func(j *lesson.Job, _ int, p plane.Plane) (plane.Plane, error) {
		damage := wiener.Damage{Noise: s.damage.Noise / 2} // Each pixel is the mean of four.
		if !s.added {
			damage.Noise = levelOf(mask.Plane{Plane: p, Kept: s.noisyPart.Resize(p.W, p.H)})
		}
		return newResult(p, damage).estimate(j, v)
	})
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
