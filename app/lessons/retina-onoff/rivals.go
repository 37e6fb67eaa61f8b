package retinaonoff

import (
	"errors"

	"peel/app/lesson"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
)

// rival is a set of fixed filters to compare the learned ones with.
type rival struct {
	name    string
	filters func(*lesson.Job, *onoff.Data) (matrix.Matrix, error)
}

// rivals ends with the low-noise filters, which have to be learned first.
var rivals = []rival{
	{"PCA ±", func(j *lesson.Job, data *onoff.Data) (matrix.Matrix, error) {
		filters := matrix.New(cellCount.Of(j), onoff.Pixels)
		for i := range filters.Rows {
			vector.Scale(filters.Row(i), data.Components.Row(i/2), float32(1-i%2*2))
		}
		return filters, nil
	}},
	{"random", func(j *lesson.Job, _ *onoff.Data) (matrix.Matrix, error) { return randomFilters(j), nil }},
	{"PCA", func(j *lesson.Job, data *onoff.Data) (matrix.Matrix, error) {
		return data.Components.RowRange(0, cellCount.Of(j)), nil
	}},
	{"low-noise", func(j *lesson.Job, _ *onoff.Data) (matrix.Matrix, error) { return lowNoiseFilters(j) }},
}

// problem identifies all that a run depends on.
type problem struct {
	source source
	noise  noiseLevels
	cost   onoff.Cost
	cells  int
}

func problemOf(j *lesson.Job, noise noiseLevels) problem {
	return problem{sourceOf(j), noise, firingLimit.Of(j), cellCount.Of(j)}
}

func lowNoiseFilters(j *lesson.Job) (matrix.Matrix, error) {
	type key problem
	return lesson.Cached(j, key(problemOf(j, lowNoise)), func(j *lesson.Job) (matrix.Matrix, error) {
		model, err := modelOf(j, lowNoise)
		if err != nil {
			return matrix.Matrix{}, err
		}
		cells, err := model.Learn(j, model.Start(randomFilters(j)), onoff.Options{})
		return model.Filters(cells), err
	})
}

// rivalBits scores each rival, with the nonlinearities that suit it best.
func (s *snapshot) rivalBits(j *lesson.Job) ([]float64, error) {
	type key problem
	return lesson.Cached(j, key(problemOf(j, noiseOf(j))), func(j *lesson.Job) ([]float64, error) {
		bits, failures := make([]float64, len(rivals)), make([]error, len(rivals))
		parallel.Each(len(bits), func(turn int) {
			i := len(bits) - 1 - turn // The slowest starts first.
			var cells onoff.Population
			filters, err := rivals[i].filters(j, s.Data)
			if err == nil {
				cells, err = s.Refit(j, s.Start(filters), onoff.Options{})
			}
			failures[i] = err
			if err == nil {
				bits[i] = s.Bits(j, cells, s.Test)
			}
		})
		return bits, errors.Join(failures...)
	})
}
