package predictive

import (
	"slices"

	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/bases/predictive"
)

// snapshot is both levels' atoms at one step of learning.
type snapshot struct{ predictive.Model }

func learn(j *lesson.Job, yield func(snapshot, float64)) error {
	const steps = predictive.DefaultSteps
	recipe := bases.PatchRecipe{
		W:            predictive.Width,
		H:            predictive.Side,
		Count:        30_000,
		Cutoff:       predictive.Cutoff,
		ControlGain:  true,
		UnitVariance: true,
	}
	strips, err := recipe.Draw(j)
	if err != nil {
		return err
	}
	if unrelated.Of(j) {
		strips = predictive.Unrelated(strips)
	}
	start := predictive.Random(j.Rand("start"))
	yield(snapshot{start}, 0)
	watch := func(step int, m predictive.Model) {
		if bases.SnapshotDue(step, steps) {
			yield(snapshot{m.Clone()}, float64(step)/steps)
		}
	}
	_, err = predictive.Learn(j, strips, start, predictive.Options{Watch: watch})
	return err
}

// lengthTuning is the centre module's error against bar length, with feedback and without.
type lengthTuning struct {
	with    []float64
	without []float64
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
