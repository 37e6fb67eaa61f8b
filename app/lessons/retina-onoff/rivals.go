package retinaonoff

import (
	"errors"
	"slices"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
)

// rival is a set of fixed filters to compare the learned ones with.
type rival struct {
	name    string
	filters func(*lesson.Job, *snapshot) (matrix.Matrix, error)
}

// rivals ends with the low-noise filters, which have to be learned first.
var rivals = []rival{
	{"PCA ±", func(j *lesson.Job, s *snapshot) (matrix.Matrix, error) {
		filters := matrix.New(cellCount.Of(j), onoff.Pixels)
		for i := range filters.Rows {
			vector.Scale(filters.Row(i), s.Components.Row(i/2), float32(1-i%2*2))
		}
		return filters, nil
	}},
	{"random", func(j *lesson.Job, _ *snapshot) (matrix.Matrix, error) { return randomFilters(j), nil }},
	{"PCA", func(j *lesson.Job, s *snapshot) (matrix.Matrix, error) {
		return s.Components.RowRange(0, cellCount.Of(j)), nil
	}},
	lowNoiseRival(onoff.LearnSteps / 5),
}

// lowNoiseRival has the filters that are learned at low noise, in so many steps.
func lowNoiseRival(steps int) rival {
	return rival{"low-noise", func(j *lesson.Job, s *snapshot) (matrix.Matrix, error) {
		quiet := s.problem
		quiet.noise = lowNoise
		return quiet.filters(j, steps)
	}}
}

// score returns a rival's bits, with the nonlinearities that suit it best.
func (s *snapshot) score(j *lesson.Job, r rival) (float64, error) {
	filters, err := r.filters(j, s)
	if err != nil {
		return 0, err
	}
	cells, err := s.Refit(j, s.Start(filters), onoff.Options{})
	if err != nil {
		return 0, err
	}
	return s.Bits(j, cells, s.Test), j.Err()
}

// rivalBits scores each rival.
func (s *snapshot) rivalBits(j *lesson.Job) ([]float64, error) {
	type key problem
	return lesson.Cached(j, key(s.problem), func(j *lesson.Job) ([]float64, error) {
		bits, failures := make([]float64, len(rivals)), make([]error, len(rivals))
		parallel.Each(len(bits), func(turn int) {
			i := len(bits) - 1 - turn // The slowest starts first.
			bits[i], failures[i] = s.score(j, rivals[i])
		})
		// A short run scores within about 1% of a full one, which matters only if it might be the best rival.
		last := len(bits) - 1
		if bits[last] > 0.95*slices.Max(bits) {
			bits[last], failures[last] = s.score(j, lowNoiseRival(onoff.LearnSteps))
		}
		return bits, errors.Join(failures...)
	})
}
