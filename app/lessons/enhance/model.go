package enhance

import (
	"math"

	"peel/app/lesson"
	"peel/app/lessons/internal/pictures"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/equalizer"
)

// snapshot is only the photo: all the work follows the pages' own parameters.
type snapshot struct {
	photo lesson.Image
}

func compute(j *lesson.Job) (*snapshot, error) {
	photo, err := j.Photo()
	if err != nil {
		return nil, err
	}
	return &snapshot{photo: photo}, nil
}

// rebuild returns the photo under the gains, and its RMS change in grey levels.
func (s *snapshot) rebuild(j *lesson.Job) (rebuilt pictures.Version[equalizer.Gains], change float64, err error) {
	const lightness = -1
	for i, gain := range ringGains {
		rebuilt.Key.Rings[i] = gain.Of(j)
	}
	for i, gain := range orientationGains {
		rebuilt.Key.Orientations[i] = gain.Of(j)
	}
	gains := rebuilt.Key
	rebuilt.Recolour = func(j *lesson.Job, axis int, p plane.Plane) (plane.Plane, error) {
		type key struct {
			photo lesson.ImageKey
			axis  int
		}
		bands, err := lesson.Cached(j, key{s.photo.Key, axis}, func(*lesson.Job) (*equalizer.Equalizer, error) {
			return equalizer.New(p), nil
		})
		if err != nil {
			return plane.Plane{}, err
		}
		return bands.Apply(gains), nil
	}
	rebuilt.Lightness, err = rebuilt.Recolour(j, lightness, s.photo.Plane)
	if err != nil {
		return rebuilt, 0, err
	}
	meanSquare := stats.MeanSquaredError(rebuilt.Lightness.Pix, s.photo.Pix)
	return rebuilt, pictures.GreyLevels * math.Sqrt(meanSquare), nil
}
