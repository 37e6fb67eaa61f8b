package unmixing

import (
	"cmp"
	"fmt"

	"peel/app/lesson"
	"peel/models/bases/ica"
	"peel/models/bases/mixing"
	"peel/models/numeric/parallel"
)

// sourcePair is two kinds of source. Its name ends the names of its values.
type sourcePair struct {
	name   string
	label  string
	first  mixing.Source
	second mixing.Source
}

// sourcePairs are those whose typical errors are compared.
var sourcePairs = [...]sourcePair{
	{name: "unequal", label: "Laplace + uniform", first: mixing.Laplace, second: mixing.Uniform},
	{name: "laplace", label: "Two Laplace", first: mixing.Laplace, second: mixing.Laplace},
	{name: "gaussian", label: "Two Gaussian", first: mixing.Gaussian, second: mixing.Gaussian},
}

// trialErrors holds each method's error in every trial, in degrees.
type trialErrors struct {
	fobi    []float64
	fastICA []float64
}

// repeatTrials repeats the experiment on new samples, for each of sourcePairs.
func repeatTrials(j *lesson.Job) ([]trialErrors, error) {
	type key struct {
		seed          uint64
		samples       int
		fobiTrials    int
		fastICATrials int
	}
	k := key{
		seed:          j.Seed(),
		samples:       sampleCount.Of(j),
		fobiTrials:    101,
		fastICATrials: 31, // FastICA takes longer.
	}
	if lesson.HurriedCached(j, k) {
		k.fobiTrials = 7
		k.fastICATrials = 1
	}
	return lesson.Cached(j, k, func(j *lesson.Job) ([]trialErrors, error) {
		var all []trialErrors
		for _, pair := range sourcePairs {
			fobi, err := pair.repeat(j, ica.FOBI, k.fobiTrials, k.samples)
			if err != nil {
				return nil, err
			}
			fastICA, err := pair.repeat(j, ica.FastICA, k.fastICATrials, k.samples)
			if err != nil {
				return nil, err
			}
			all = append(all, trialErrors{fobi: fobi, fastICA: fastICA})
		}
		return all, nil
	})
}

// repeat returns a method's error in each trial. Whitening makes the errors the
// same for every mixing matrix, so the sources stand for their mixtures.
func (p sourcePair) repeat(j *lesson.Job, method ica.Method, trials, samples int) ([]float64, error) {
	degrees := make([]float64, trials)
	err := parallel.Try(trials, func(i int) error {
		if err := j.Err(); err != nil {
			return err
		}
		rng := j.Rand(fmt.Sprint(p.name, i))
		sources := mixing.Draw(rng, samples, p.first, p.second)
		found, err := mixing.Separate(j, rng, sources, method, ica.Options{})
		degrees[i] = found.Error(mixing.Identity)
		return err
	})
	return degrees, cmp.Or(j.Err(), err)
}
