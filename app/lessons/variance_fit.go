package lessons

import (
	"slices"

	"peel/app/lesson"
	"peel/models/normalization/divnorm"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// This file is the fit that the normalization and tuning lessons share.

var (
	varianceNoise = lesson.NewNumber(lesson.Param{Name: "noise", Label: "Input noise η", Max: 0.04, Default: 0.02,
		Help: "The deviation of the noise assumed on the neuron's input. It sets σ, and so the contrast at which responses saturate."})
	varianceThreeScales = lesson.NewSwitch(lesson.Param{Name: "three_scales", Label: "Three scales",
		Help: "Adds a finer octave, 0.25 cycle per pixel, to the lecture's pool of two. Frequency tuning needs it to keep its width."}, false)
	varianceParams = []lesson.Parameter{varianceThreeScales, varianceNoise}
)

func varianceInfo(id, title string) lesson.Info {
	return lesson.Info{ID: id, Title: title, Takes: lesson.Pool, FixedEncoding: true, MinSide: borderedMinSide,
		Caveats: []string{"The weights are learned; the input noise η, and with it σ, is assumed."}}
}

// varianceStep is the model after a number of updates.
type varianceStep struct {
	divnorm.Model
	step            int
	cost, meanRatio float64
}

// varianceFit is the latest step of a fit, and those shown before it.
type varianceFit struct {
	varianceStep
	history []varianceStep
	pool    divnorm.Pool
	seen    divnorm.Observations
	noise   float64
}

const varianceSteps = 200

// varianceScales lists the pool's scales, from fine to coarse.
func varianceScales(j *lesson.Job) []int {
	if varianceThreeScales.Of(j) {
		return []int{0, 1, 2}
	}
	return []int{1, 2}
}

func observeNeighbours(j *lesson.Job, pool divnorm.Pool) (divnorm.Observations, error) {
	type key struct {
		photos  lesson.PhotosKey
		weights int
	}
	const mostSamples = 1 << 16
	return lesson.Cached(j, key{j.PhotosKey(), len(pool)}, func(j *lesson.Job) (seen divnorm.Observations, err error) {
		step := 8
		if len(j.Inputs()) == 1 {
			step = 4
		}
		parts, err := lesson.MapPhotos(j, func(j *lesson.Job, _ int, img lesson.Image) (divnorm.Observations, error) {
			return pool.Observe(pyramid.Analyse(img.Plane), step, max(mostSamples/len(j.Inputs()), 1)), nil
		})
		if err != nil {
			return seen, err
		}
		if seen = divnorm.Join(parts); stats.RMS(seen.Responses) < subbandSilence {
			err = subbandSilent(j.PhotosName(), divnorm.Neuron.Band)
		}
		return seen, err
	})
}

// learnVariance fits the weights.
func learnVariance(j *lesson.Job, yield func(*varianceFit, float64)) (err error) {
	const frames, startWeight, startConstant = 40, 0.01, 0.0004
	fit := varianceFit{pool: divnorm.NewPool(varianceScales(j)...), noise: varianceNoise.Of(j)}
	if fit.seen, err = observeNeighbours(j, fit.pool); err != nil {
		return err
	}
	samples := fit.seen.Samples(fit.noise)
	fit.Model = divnorm.Uniform(len(fit.pool), startWeight, startConstant)
	for frame := range frames + 1 {
		// Early steps change the most, so they get the most frames.
		step := max(frame, varianceSteps*frame*frame/(frames*frames))
		if fit.Model, err = samples.Fit(j, fit.Model, step-fit.step); err != nil {
			return err
		}
		fit.step = step
		fit.cost, fit.meanRatio = samples.Cost(fit.Model)
		fit.history = append(slices.Clip(fit.history), fit.varianceStep)
		snapshot := fit
		yield(&snapshot, float64(frame)/frames)
	}
	return nil
}
