package enhance

import (
	"math"

	"peel/app/figure"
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

// original shows the photo as it is.
func (s *snapshot) original(id string) *figure.Figure {
	return s.photo.Picture(id, "Original", s.photo.Plane)
}

// rebuild returns the photo under the gains, and its RMS change in grey levels.
func (s *snapshot) rebuild(j *lesson.Job) (rebuilt plane.Plane, change float64, err error) {
	type key lesson.ImageKey
	bands, err := lesson.Cached(j, key(s.photo.Key), func(*lesson.Job) (*equalizer.Equalizer, error) {
		return equalizer.New(s.photo.Plane), nil
	})
	if err != nil {
		return plane.Plane{}, 0, err
	}
	var gains equalizer.Gains
	for i, gain := range ringGains {
		gains.Rings[i] = gain.Of(j)
	}
	for i, gain := range orientationGains {
		gains.Orientations[i] = gain.Of(j)
	}
	rebuilt = bands.Apply(gains)
	meanSquare := stats.MeanSquaredError(rebuilt.Pix, s.photo.Pix)
	return rebuilt, pictures.GreyLevels * math.Sqrt(meanSquare), nil
}
