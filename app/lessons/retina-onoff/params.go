package retinaonoff

import (
	"peel/app/lesson"
	"peel/models/retina/onoff"
)

// noiseLevels holds the deviations of the noise before the filters and after the nonlinearities.
type noiseLevels struct{ input, output float64 }

var lowNoise = noiseLevels{0.05, 0.3}

var (
	preset = lesson.NewChoice(lesson.Param{
		Name:  "noise",
		Label: "Noise preset",
		Help:  "Where the two noise sliders stand until you move them.",
	},
		lesson.Opt("noisy", "Noisy, like a retina", noiseLevels{0.3, 3}), lesson.Opt("low", "Low noise", lowNoise))
	inputNoise = lesson.NewNumber(lesson.Param{
		Name:        "input_noise",
		Label:       "Input noise",
		Unit:        "s.d.",
		Min:         0.05,
		Max:         0.6,
		Log:         true,
		DefaultFrom: func(r lesson.Reader) float64 { return preset.Of(r).input },
		Help:        "The noise added to each pixel, in deviations of the photo.",
	})
	outputNoise = lesson.NewNumber(lesson.Param{
		Name:        "output_noise",
		Label:       "Output noise",
		Unit:        "spikes",
		Min:         0.2,
		Max:         6,
		Log:         true,
		DefaultFrom: func(r lesson.Reader) float64 { return preset.Of(r).output },
		Help:        "The deviation of the noise added to each cell's response.",
	})
	firingLimit = lesson.NewChoice(lesson.Param{
		Name:  "cost",
		Label: "Limit on firing",
		Help:  "Either every spike costs, and a cell averages 1 for each patch, or spikes are free up to a peak of 20.",
	},
		lesson.Opt("mean", "Mean rate", onoff.MeanRate), lesson.Opt("peak", "Peak rate", onoff.PeakRate))
	cellCount = lesson.NewInt(lesson.Param{
		Name:    "cells",
		Label:   "Cells",
		Min:     16,
		Max:     64,
		Default: 32,
		More:    true,
		Help:    "The number of cells that share the 80 pixels.",
	})
	equalise = lesson.NewSwitch(lesson.Param{
		Name:  "equalise",
		Label: "Equalise the photos",
		More:  true,
		Help:  "Flattens each photo's histogram first, as an adapting photoreceptor would.",
	}, true)
	adaptLocally = lesson.NewSwitch(lesson.Param{
		Name:  "adapt_locally",
		Label: "Adapt to broad shading",
		More:  true,
		Help:  "Where equalised patches are nearly flat, removes the local mean and equalises again.",
	}, true)
	gaussian = lesson.NewSwitch(lesson.Param{
		Name:  "gaussian",
		Label: "Gaussian patches",
		More:  true,
		Help:  "A control: learns from Gaussian patches that have the photos' covariance and nothing else of theirs.",
	}, false)
	chosenCell = lesson.NewInt(lesson.Param{
		Name:      "cell",
		Label:     "Cell",
		Min:       0,
		Max:       63,
		Cap:       func(r lesson.Reader) float64 { return float64(cellCount.Of(r) - 1) },
		CapReason: "there are no more cells",
		Help:      "The cell to enlarge, counting the ON cells first. Click a filter to choose it.",
	})
)
