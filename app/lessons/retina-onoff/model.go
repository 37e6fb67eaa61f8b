package retinaonoff

import (
	"math/rand/v2"
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/retina/onoff"
)

// snapshot is the population at one step of learning.
type snapshot struct {
	onoff.Model
	start, cells onoff.Population
	// steps and curve hold the mean bits on the training batches so far.
	steps, curve []float64
}

// source identifies the clean patches and how they become data.
type source struct {
	photos             lesson.PhotosKey
	seed               uint64
	equalise, gaussian bool
}

func sourceOf(j *lesson.Job) source {
	return source{j.PhotosKey(), j.Seed(), equalise.Of(j), gaussian.Of(j)}
}

func modelOf(j *lesson.Job, noise noiseLevels) (onoff.Model, error) {
	const count = 60000
	type cleanKey source
	type noisyKey struct {
		source source
		noise  float64
	}
	from := sourceOf(j)
	data, err := lesson.Cached(j, noisyKey{from, noise.input}, func(j *lesson.Job) (*onoff.Data, error) {
		clean, err := lesson.Cached(j, cleanKey{
			from.photos, from.seed, from.equalise, false,
		}, func(j *lesson.Job) (matrix.Matrix, error) {
			return bases.PoolRows(j, count, onoff.Pixels, func(rng *rand.Rand, dst matrix.Matrix, img lesson.Image) {
				onoff.Draw(rng, dst, img.Plane, from.equalise)
			})
		})
		if err != nil {
			return nil, err
		}
		return onoff.NewData(j, j.Rand("input noise"), clean, noise.input, from.gaussian)
	})
	return onoff.Model{Data: data, OutputNoise: noise.output, Cost: firingLimit.Of(j)}, err
}

func noiseOf(j *lesson.Job) noiseLevels {
	return noiseLevels{inputNoise.Of(j), outputNoise.Of(j)}
}

func randomFilters(j *lesson.Job) matrix.Matrix {
	return onoff.RandomFilters(j.Rand("start"), cellCount.Of(j))
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	const snapshots = 40
	model, err := modelOf(j, noiseOf(j))
	if err != nil {
		return err
	}
	noise := slices.ContainsFunc(j.Inputs(), func(in lesson.Input) bool { return in.Control != "" })
	if noise && equalise.Of(j) && !gaussian.Of(j) {
		j.Notef("Equalising makes Gaussian noise non-Gaussian, which alone can make spots. " +
			"For a Gaussian control, switch it off.")
	}
	start := model.Start(randomFilters(j))
	yield(&snapshot{Model: model, start: start, cells: start}, 0)
	var steps, curve []float64
	sum, last := 0.0, 0
	watch := func(step int, cells onoff.Population, bits float64) {
		// Most happens early, so the snapshots fall on the squares.
		next := len(steps) + 1
		sum += bits
		if step*snapshots*snapshots < next*next*onoff.LearnSteps {
			return
		}
		steps, curve = append(steps, float64(step)), append(curve, sum/float64(step-last))
		sum, last = 0, step
		yield(
			&snapshot{model, start, cells.Clone(), slices.Clip(steps), slices.Clip(curve)},
			float64(step)/onoff.LearnSteps,
		)
	}
	_, err = model.Learn(j, start, onoff.Options{Watch: watch})
	return err
}

// bits scores the cells on the held-out patches.
func (s *snapshot) bits(j *lesson.Job) (float64, error) {
	type key struct{ patches int }
	patches := s.Test.Rows
	if j.Preview() {
		patches = min(patches, 1000)
	}
	return lesson.Derived(j, key{patches}, func(j *lesson.Job) (float64, error) {
		return s.Bits(j, s.cells, s.Test.RowRange(0, patches)), nil
	})
}
