package variance

import (
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/subbands"
	"peel/models/normalization/divnorm"
	"peel/models/signal/pyramid"
	"peel/models/statistics/stats"
)

// This file is the fit that the normalization and tuning lessons share.

var (
	inputNoise = lesson.NewNumber(lesson.Param{
		Name:    "noise",
		Label:   "Input noise η",
		Max:     0.04,
		Default: 0.02,
		Help: "The deviation of the noise assumed on the neuron's input. It sets σ, " +
			"and so the contrast at which responses saturate.",
	})
	ThreeScales = lesson.NewSwitch(lesson.Param{
		Name:  "three_scales",
		Label: "Three scales",
		Help: "Adds a finer octave, 0.25 cycle per pixel, to the lecture's pool of two. " +
			"Frequency tuning needs it to keep its width.",
	}, false)
	Params = []lesson.Parameter{ThreeScales, inputNoise}
)

// Info describes a lesson that learns this fit.
func Info(id, title, prose string, outputs []lesson.Output) lesson.Info {
	return lesson.Info{
		ID:            id,
		Title:         title,
		Prose:         prose,
		Outputs:       outputs,
		Medium:        input.Photo,
		Count:         lesson.Many,
		FixedEncoding: true,
		MinSide:       BorderedMinSide,
		Caveats:       []string{"The weights are learned; the input noise η, and with it σ, is assumed."},
	}
}

// Step is the model after a number of updates.
type Step struct {
	divnorm.Model
	Updates         int
	Cost, MeanRatio float64
}

// Fit is the latest step of a fit, and those shown before it.
type Fit struct {
	Step
	History []Step
	Pool    divnorm.Neighbourhood
	Seen    divnorm.Observations
	Noise   float64
}

const Steps = 200

// Scales lists the pool's scales, from fine to coarse.
func Scales(j *lesson.Job) []int {
	if ThreeScales.Of(j) {
		return []int{0, 1, 2}
	}
	return []int{1, 2}
}

func observeNeighbours(j *lesson.Job, pool divnorm.Neighbourhood) (divnorm.Observations, error) {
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
		seen = divnorm.Join(parts)
		if stats.RMS(seen.Responses) < subbands.Silence {
			err = subbands.ErrSilent(j.PhotosName(), divnorm.Neuron.Band)
		}
		return seen, err
	})
}

// Learn fits the weights.
func Learn(j *lesson.Job, yield func(*Fit, float64)) (err error) {
	const frames, startWeight, startConstant = 40, 0.01, 0.0004
	fit := Fit{Pool: divnorm.NewNeighbourhood(Scales(j)...), Noise: inputNoise.Of(j)}
	if fit.Seen, err = observeNeighbours(j, fit.Pool); err != nil {
		return err
	}
	samples := fit.Seen.Samples(fit.Noise)
	fit.Model = divnorm.Uniform(len(fit.Pool), startWeight, startConstant)
	for frame := range frames + 1 {
		// Early steps change the most, so they get the most frames.
		step := max(frame, Steps*frame*frame/(frames*frames))
		if fit.Model, err = samples.Fit(j, fit.Model, step-fit.Updates); err != nil {
			return err
		}
		fit.Updates = step
		fit.Cost, fit.MeanRatio = samples.Cost(fit.Model)
		fit.History = append(slices.Clip(fit.History), fit.Step)
		snapshot := fit
		yield(&snapshot, float64(frame)/frames)
	}
	return nil
}
