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
	problem problem
	start   onoff.Population
	cells   onoff.Population
	// steps and curve hold the mean bits on the training batches so far.
	steps []float64
	curve []float64
}

// source identifies the clean patches.
type source struct {
	photos   lesson.PhotosKey
	seed     uint64
	equalise bool
	// adapted removes the local mean, and equalises again.
	adapted bool
	// scrambled gives each photo random phases, before it is equalised.
	scrambled bool
}

// problem identifies all that a run depends on.
type problem struct {
	source   source
	gaussian bool
	noise    noiseLevels
	cost     onoff.Cost
	cells    int
}

// sourceOf has the cones adapt locally if the patches would otherwise be nearly flat.
// Most cells would then report shading, and few would become spots.
func sourceOf(j *lesson.Job) (source, error) {
	const leastContrast = 0.25
	s := source{photos: j.PhotosKey(), seed: j.Seed(), equalise: equalise.Of(j)}
	if !s.equalise || !adaptLocally.Of(j) {
		return s, nil
	}
	patches, err := s.patches(j)
	if err != nil {
		return s, err
	}
	contrast := onoff.Contrast(patches)
	s.adapted = contrast < leastContrast
	if s.adapted {
		j.Notef(
			"Only %.0f%% of the variance lay within patches, so the cones also adapt to the local mean.",
			100*contrast,
		)
	}
	return s, nil
}

func problemOf(j *lesson.Job, from source) problem {
	return problem{
		source:   from,
		gaussian: gaussian.Of(j),
		noise:    noiseOf(j),
		cost:     firingLimit.Of(j),
		cells:    cellCount.Of(j),
	}
}

func (s source) patches(j *lesson.Job) (matrix.Matrix, error) {
	const count = 60000
	return lesson.Cached(j, s, func(j *lesson.Job) (matrix.Matrix, error) {
		return bases.PoolRows(j, count, onoff.Pixels, func(rng *rand.Rand, dst matrix.Matrix, img lesson.Image) {
			scene := onoff.NewScene(img.Plane, img.Mask)
			if s.scrambled {
				scene = scene.Scrambled(rng)
			}
			if s.equalise {
				scene = scene.Equalised()
			}
			if s.adapted {
				scene = scene.Adapted().Equalised()
			}
			scene.Draw(rng, dst)
		})
	})
}

func (p problem) model(j *lesson.Job) (onoff.Model, error) {
	type key struct {
		source   source
		gaussian bool
		noise    float64
	}
	data, err := lesson.Cached(j, key{p.source, p.gaussian, p.noise.input}, func(j *lesson.Job) (*onoff.Data, error) {
		clean, err := p.source.patches(j)
		if err != nil {
			return nil, err
		}
		return onoff.NewData(j, j.Rand("input noise"), clean, p.noise.input, p.gaussian)
	})
	return onoff.Model{Data: data, OutputNoise: p.noise.output, Cost: p.cost}, err
}

// filters learns a problem's filters, without showing the run.
func (p problem) filters(j *lesson.Job, steps int) (matrix.Matrix, error) {
	type key struct {
		problem
		steps int
	}
	return lesson.Cached(j, key{p, steps}, func(j *lesson.Job) (matrix.Matrix, error) {
		model, err := p.model(j)
		if err != nil {
			return matrix.Matrix{}, err
		}
		cells, err := model.Learn(j, model.Start(randomFilters(j)), onoff.Options{Steps: steps})
		return model.Filters(cells), err
	})
}

func noiseOf(j *lesson.Job) noiseLevels {
	return noiseLevels{inputNoise.Of(j), outputNoise.Of(j)}
}

func randomFilters(j *lesson.Job) matrix.Matrix {
	return onoff.RandomFilters(j.Rand("start"), cellCount.Of(j))
}

func learn(j *lesson.Job, yield func(*snapshot, float64)) error {
	const snapshots = 40
	from, err := sourceOf(j)
	if err != nil {
		return err
	}
	task := problemOf(j, from)
	model, err := task.model(j)
	if err != nil {
		return err
	}
	start := model.Start(randomFilters(j))
	first := snapshot{Model: model, problem: task, start: start, cells: start}
	yield(&first, 0)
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
		now := first
		now.cells = cells.Clone()
		now.steps = slices.Clip(steps)
		now.curve = slices.Clip(curve)
		yield(&now, float64(step)/onoff.LearnSteps)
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
