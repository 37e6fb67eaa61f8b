package predictive

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/predictive"
)

// snapshot is both levels' atoms at one step of learning.
type snapshot struct {
	predictive.Model
	finished bool
}

var stripRecipe = bases.PatchRecipe{
	W:            predictive.Width,
	H:            predictive.Side,
	Count:        30_000,
	Cutoff:       predictive.Cutoff,
	ControlGain:  true,
	UnitVariance: true,
}

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	const steps = predictive.DefaultSteps
	strips, err := stripRecipe.Draw(j)
	if err != nil {
		return err
	}
	if unrelated.Of(j) {
		strips = predictive.Unrelated(strips)
	}
	start := predictive.Random(j.Rand("start"))
	yield(snapshot{Model: start}, 0)
	watch := func(step int, m predictive.Model) {
		if bases.SnapshotDue(step, steps) {
			yield(snapshot{Model: m.Clone(), finished: step == steps}, float64(step)/steps)
		}
	}
	_, err = predictive.Learn(j, strips, start, predictive.Options{Watch: watch})
	return err
}

// scrambledTuning is the length tuning, with feedback, that is learned from the
// photos with random phases: what their spectrum teaches without their contours.
func scrambledTuning(j *lesson.Job) ([]float64, error) {
	type key struct {
		photos lesson.PhotosKey
		seed   uint64
	}
	return lesson.Cached(j, key{photos: j.PhotosKey(), seed: j.Seed()}, func(j *lesson.Job) ([]float64, error) {
		recipe := stripRecipe
		recipe.RandomPhases = true
		strips, err := recipe.Draw(j)
		if err != nil {
			return nil, err
		}
		model, err := predictive.Learn(j, strips, predictive.Random(j.Rand("start")), predictive.Options{})
		if err != nil {
			return nil, err
		}
		return model.LengthTuning(true), nil
	})
}

// lengthTuning is the centre module's error against bar length, with feedback and without.
type lengthTuning struct {
	with    []float64
	without []float64
	// scrambled is nil until the page asks for it.
	scrambled []float64
}

func (s snapshot) tuning(j *lesson.Job) (lengthTuning, error) {
	type key struct{}
	return lesson.Derived(j, key{}, func(*lesson.Job) (lengthTuning, error) {
		return lengthTuning{with: s.LengthTuning(true), without: s.LengthTuning(false)}, nil
	})
}

func (t lengthTuning) peakLength() int {
	return predictive.ShortestBar + slices.Index(t.with, slices.Max(t.with))
}
