// Package retinaonoff is the lesson "ON and OFF".
package retinaonoff

import (
	_ "embed"
	"math/rand/v2"
	"slices"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/bases"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/retina/onoff"
	"peel/models/statistics/stats"
)

// onoffNoise holds the deviations of the noise before the filters and after the nonlinearities.
type onoffNoise struct{ input, output float64 }

var onoffLowNoise = onoffNoise{0.05, 0.3}

var (
	onoffPreset = lesson.NewChoice(lesson.Param{
		Name:  "noise",
		Label: "Noise preset",
		Help:  "Where the two noise sliders stand until you move them.",
	},
		lesson.Opt("noisy", "Noisy, like a retina", onoffNoise{0.3, 3}), lesson.Opt("low", "Low noise", onoffLowNoise))
	onoffInputNoise = lesson.NewNumber(lesson.Param{
		Name:        "input_noise",
		Label:       "Input noise",
		Unit:        "s.d.",
		Min:         0.05,
		Max:         0.6,
		Log:         true,
		DefaultFrom: func(r lesson.Reader) float64 { return onoffPreset.Of(r).input },
		Help:        "The noise added to each pixel, in deviations of the photo.",
	})
	onoffOutputNoise = lesson.NewNumber(lesson.Param{
		Name:        "output_noise",
		Label:       "Output noise",
		Unit:        "spikes",
		Min:         0.2,
		Max:         6,
		Log:         true,
		DefaultFrom: func(r lesson.Reader) float64 { return onoffPreset.Of(r).output },
		Help:        "The deviation of the noise added to each cell's response.",
	})
	onoffCost = lesson.NewChoice(lesson.Param{
		Name:  "cost",
		Label: "Limit on firing",
		Help:  "Either every spike costs, and a cell averages 1 for each patch, or spikes are free up to a peak of 20.",
	},
		lesson.Opt("mean", "Mean rate", onoff.MeanRate), lesson.Opt("peak", "Peak rate", onoff.PeakRate))
	onoffCells = lesson.NewInt(lesson.Param{
		Name:    "cells",
		Label:   "Cells",
		Min:     16,
		Max:     64,
		Default: 32,
		More:    true,
		Help:    "The number of cells that share the 80 pixels.",
	})
	onoffEqualise = lesson.NewSwitch(lesson.Param{
		Name:  "equalise",
		Label: "Equalise the photos",
		More:  true,
		Help:  "Flattens each photo's histogram first, as an adapting photoreceptor would.",
	}, true)
	onoffGaussian = lesson.NewSwitch(lesson.Param{
		Name:  "gaussian",
		Label: "Gaussian patches",
		More:  true,
		Help:  "A control: learns from Gaussian patches that have the photos' covariance and nothing else of theirs.",
	}, false)
	onoffCell = lesson.NewInt(lesson.Param{
		Name:      "cell",
		Label:     "Cell",
		Min:       0,
		Max:       63,
		Cap:       func(r lesson.Reader) float64 { return float64(onoffCells.Of(r) - 1) },
		CapReason: "there are no more cells",
		Help:      "The cell to enlarge, counting the ON cells first. Click a filter to choose it.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*onoffStage]{
	Info: lesson.Info{
		ID:      "retina-onoff",
		Title:   "ON and OFF",
		Prose:   prose,
		Medium:  input.Photo,
		Count:   lesson.Many,
		MinSide: 6 * onoff.Side,
		Caveats: []string{"The nonlinearities are smooth ramps, and the information is approximate."},
	},
	Model: []lesson.Parameter{
		onoffPreset,
		onoffInputNoise,
		onoffOutputNoise,
		onoffCost,
		onoffCells,
		onoffEqualise,
		onoffGaussian,
	},
	Learn: learn,
	Measure: func(j *lesson.Job, s *onoffStage) (lesson.Findings, error) {
		c := s.census()
		bits, err := s.bits(j)
		offCentre := slices.Clone(s.cells.Centres)
		vector.Abs(offCentre, offCentre)
		return lesson.Findings{
			Values: map[string]float64{
				"on_cells":       float64(c.on),
				"off_cells":      float64(c.off),
				"compact_cells":  float64(c.compact),
				"surround_cells": float64(c.surround),
				"on_gap":         onoff.Gap(c.fields, true),
				"off_gap":        onoff.Gap(c.fields, false),
				"orientation":    c.orientation,
				"threshold":      c.threshold,
				"ramp_offset":    stats.Median(offCentre),
				"ramp_width":     stats.Median(s.cells.Widths),
				"bits":           bits,
			},
			Arrays: map[string]matrix.Matrix{"filters": c.tiles()},
		}, err
	},
	Pages: []lesson.Page[*onoffStage]{
		{
			Draw: drawPopulation,
			PageInfo: lesson.PageInfo{
				ID:         "population",
				Title:      "Population",
				Question:   "What do noisy cells learn when their firing is limited?",
				Equation:   "response = f(w · (patch + input noise)) + output noise",
				Physiology: "Retinal ganglion cells have a centre and an opposing surround, and come in ON and OFF kinds (Kuffler 1953).",
			},
		},
		{
			Draw: drawRectifier,
			PageInfo: lesson.PageInfo{
				ID:         "rectifier",
				Title:      "Rectifiers",
				Params:     []lesson.Parameter{onoffCell},
				Overlay:    "nonlinearity",
				Question:   "Which nonlinearity makes the most of limited firing?",
				Equation:   "f(z) ∝ softplus(3(z − start)) − softplus(3(z − end))",
				Physiology: "Primate OFF parasol cells rectify strongly, and ON cells are more nearly linear (Chichilnisky and Kalmar 2002).",
			},
		},
		{
			Draw: drawMosaics,
			PageInfo: lesson.PageInfo{
				ID:         "mosaics",
				Title:      "Mosaics",
				Question:   "Does each kind of cell cover the whole patch?",
				Equation:   "outline: w(x, y) = ½ of its peak",
				Physiology: "ON and OFF cells each tile the primate retina with interlocking fields (Gauthier et al. 2009).",
			},
		},
		{
			Draw: drawInformation,
			PageInfo: lesson.PageInfo{
				ID:       "information",
				Title:    "Information",
				Question: "Do these filters beat other codes, at the same noise and cost?",
				Equation: "I ≈ mean ½ log_{2}( |response covariance| / |noise covariance| )",
			},
		},
	},
})

// onoffStage is the population at one step of learning.
type onoffStage struct {
	onoff.Model
	start, cells onoff.Population
	// steps and curve hold the mean bits on the training batches so far.
	steps, curve []float64
}

// onoffSource identifies the clean patches and how they become data.
type onoffSource struct {
	photos             lesson.PhotosKey
	seed               uint64
	equalise, gaussian bool
}

func onoffSourceOf(j *lesson.Job) onoffSource {
	return onoffSource{j.PhotosKey(), j.Seed(), onoffEqualise.Of(j), onoffGaussian.Of(j)}
}

func onoffModel(j *lesson.Job, noise onoffNoise) (onoff.Model, error) {
	const count = 60000
	type cleanKey onoffSource
	type noisyKey struct {
		source onoffSource
		noise  float64
	}
	source := onoffSourceOf(j)
	data, err := lesson.Cached(j, noisyKey{source, noise.input}, func(j *lesson.Job) (*onoff.Data, error) {
		clean, err := lesson.Cached(j, cleanKey{
			source.photos, source.seed, source.equalise, false,
		}, func(j *lesson.Job) (matrix.Matrix, error) {
			return bases.PoolRows(j, count, onoff.Pixels, func(rng *rand.Rand, dst matrix.Matrix, img lesson.Image) {
				onoff.Draw(rng, dst, img.Plane, source.equalise)
			})
		})
		if err != nil {
			return nil, err
		}
		return onoff.NewData(j, j.Rand("input noise"), clean, noise.input, source.gaussian)
	})
	return onoff.Model{Data: data, OutputNoise: noise.output, Cost: onoffCost.Of(j)}, err
}

func onoffNoiseOf(j *lesson.Job) onoffNoise {
	return onoffNoise{onoffInputNoise.Of(j), onoffOutputNoise.Of(j)}
}

func onoffRandomFilters(j *lesson.Job) matrix.Matrix {
	return onoff.RandomFilters(j.Rand("start"), onoffCells.Of(j))
}

func learn(j *lesson.Job, yield func(*onoffStage, float64)) error {
	const snapshots = 40
	model, err := onoffModel(j, onoffNoiseOf(j))
	if err != nil {
		return err
	}
	noise := slices.ContainsFunc(j.Inputs(), func(in lesson.Input) bool { return in.Control != "" })
	if noise && onoffEqualise.Of(j) && !onoffGaussian.Of(j) {
		j.Notef("Equalising makes Gaussian noise non-Gaussian, which alone can make spots. For a Gaussian control, switch it off.")
	}
	start := model.Start(onoffRandomFilters(j))
	yield(&onoffStage{Model: model, start: start, cells: start}, 0)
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
			&onoffStage{model, start, cells.Clone(), slices.Clip(steps), slices.Clip(curve)},
			float64(step)/onoff.LearnSteps,
		)
	}
	_, err = model.Learn(j, start, onoff.Options{Watch: watch})
	return err
}

// bits scores the cells on the held-out patches.
func (s *onoffStage) bits(j *lesson.Job) (float64, error) {
	type key struct{ patches int }
	patches := s.Test.Rows
	if j.Preview() {
		patches = min(patches, 1000)
	}
	return lesson.Derived(j, key{patches}, func(j *lesson.Job) (float64, error) {
		return s.Bits(j, s.cells, s.Test.RowRange(0, patches)), nil
	})
}

// onoffCensus describes a population.
type onoffCensus struct {
	// fields has an element for each cell; order lists the ON cells, then the OFF cells.
	fields                     []onoff.Field
	order                      []int
	on, off, compact, surround int
	// These are medians.
	orientation, threshold float64
}

func (s *onoffStage) census() onoffCensus {
	c, filters := onoffCensus{threshold: stats.Median(s.cells.Thresholds())}, s.Filters(s.cells)
	var off []int
	var orientations []float64
	for cell := range filters.Rows {
		f := onoff.Describe(filters.Row(cell))
		c.fields, orientations = append(c.fields, f), append(orientations, f.Orientation)
		if f.On {
			c.order = append(c.order, cell)
		} else {
			off = append(off, cell)
		}
		if f.Compact() {
			c.compact++
		}
		if f.Surround {
			c.surround++
		}
	}
	c.on, c.off, c.order, c.orientation = len(c.order), len(off), append(c.order, off...), stats.Median(orientations)
	return c
}

// tiles returns the filters as flattened squares, the ON cells first.
func (c onoffCensus) tiles() matrix.Matrix {
	tiles := matrix.New(len(c.order), onoff.Side*onoff.Side)
	for i, cell := range c.order {
		copy(tiles.Row(i), c.fields[cell].Weights.Pix)
	}
	return tiles
}

// retinal reports whether most filters are round spots.
func (c onoffCensus) retinal() bool { return 2*c.compact > len(c.fields) && c.orientation < 0.4 }

// rectified reports whether the typical cell ignores most outputs below the mean.
func (c onoffCensus) rectified() bool { return c.threshold > -0.5 }
