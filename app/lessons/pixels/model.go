package pixels

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/numeric/vector"
	"peel/models/signal/mask"
	"peel/models/statistics/stats"
)

// snapshot is a photo in grey levels, with its histogram.
type snapshot struct {
	photo     lesson.Image
	grey      mask.Plane
	histogram *stats.Histogram
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	grey := photo.Mask.On(pictures.InGreyLevels(j, photo))
	return &snapshot{
		photo:     photo,
		grey:      grey,
		histogram: countLevels(grey),
	}, nil
}

// countLevels returns a histogram with one bin for each whole grey level.
func countLevels(grey mask.Plane) *stats.Histogram {
	return stats.NewHistogram(grey.Values(), -0.5, pictures.GreyLevels+0.5, pictures.GreyLevels+1)
}

// extremes returns the darkest and the lightest level in use.
func (s *snapshot) extremes() (darkest, lightest int) {
	counts := s.histogram.Counts
	for counts[darkest] == 0 {
		darkest++
	}
	lightest = pictures.GreyLevels
	for counts[lightest] == 0 {
		lightest--
	}
	return darkest, lightest
}

// remapped returns the photo with the chosen histogram and gamma, in grey levels.
func (s *snapshot) remapped(j *lesson.Job) (mask.Plane, error) {
	fractions, err := s.withTargetHistogram(j)
	if err != nil {
		return mask.Plane{}, err
	}

	// v^γ = exp(γ log v), and black has no logarithm.
	const nearlyBlack = 1e-20
	values := make([]float32, len(fractions))
	vector.Clamp(values, fractions, nearlyBlack, 1)
	vector.Log(values, values)
	vector.Scale(values, values, float32(gamma.Of(j)))
	vector.Exp(values, values)
	vector.Scale(values, values, pictures.GreyLevels)
	return s.grey.WithValues(values), nil
}

// withTargetHistogram returns the scene's values with the chosen histogram, from 0 to 1.
func (s *snapshot) withTargetHistogram(j *lesson.Job) ([]float32, error) {
	type key struct {
		target target
		other  lesson.ImageKey
	}
	chosen := remap.Of(j)
	var other lesson.Image
	if chosen == matched {
		var err error
		other, err = secondPhoto.Load(j)
		if err != nil {
			return nil, err
		}
	}
	return lesson.Derived(j, key{chosen, other.Key}, func(j *lesson.Job) ([]float32, error) {
		if chosen == equalised {
			return stats.Equalize(s.grey.Values()), nil
		}
		values := slices.Clone(s.grey.Values())
		if chosen == matched {
			borrowed := pictures.InGreyLevels(j, other)
			stats.Match(values, values, stats.Sorted(other.Mask.Select(borrowed)))
		}
		vector.Scale(values, values, 1.0/pictures.GreyLevels)
		return values, nil
	})
}
