// Package gsm is the lesson "Scale mixture".
package gsm

import (
	_ "embed"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

var (
	window = lesson.NewChoice(lesson.Param{
		Name:    "window",
		Label:   "Window",
		Default: 1,
		Help:    "The grid of neighbours. Its centre is left out.",
	}, lesson.Opt("3x3", "3 × 3", 1), lesson.Opt("5x5", "5 × 5", 2))
	division = lesson.NewNumber(lesson.Param{
		Name:    "division",
		Label:   "Division",
		Max:     1,
		Default: 1,
		Help:    "The power of the local deviation to divide by: 0 leaves the subband as it is.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*mixture]{
	Info: lesson.Info{
		ID:            "gsm",
		Title:         "Scale mixture",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       variance.BorderedMinSide,
		Caveats:       variance.FloorCaveats,
	},
	Model:   []lesson.Parameter{variance.WindowSpacing, window},
	Compute: compute,
	Measure: func(j *lesson.Job, s *mixture) (lesson.Findings, error) {
		shuffled, err := s.shuffled(j)
		return lesson.Findings{Values: map[string]float64{
			"kurtosis_before":               s.before.Kurtosis,
			"kurtosis_after":                stats.Describe(s.quotient(j).Pix).Kurtosis,
			"kurtosis_shuffled":             shuffled.fair.Kurtosis,
			"kurtosis_shuffled_with_centre": shuffled.rigged.Kurtosis,
		}}, err
	},
	Pages: []lesson.Page[*mixture]{
		{
			Draw: drawDivision,
			PageInfo: lesson.PageInfo{
				ID:       "divide",
				Title:    "Divide",
				Params:   []lesson.Parameter{division, histograms.LitResponses},
				Question: "Does dividing by the local deviation remove the heavy tails?",
				Equation: "u = L / s,    s^{2} = mean of the neighbours' L^{2}",
			},
		},
		{
			Draw: drawFactors,
			PageInfo: lesson.PageInfo{
				ID:       "factors",
				Title:    "Factors",
				Params:   []lesson.Parameter{division},
				Question: "Which factor holds the layout of the scene?",
				Equation: "L = s · u",
			},
		},
		{
			Draw: drawMixture,
			PageInfo: lesson.PageInfo{
				ID:       "mixture",
				Title:    "Mixture",
				Params:   []lesson.Parameter{histograms.LitResponses},
				Question: "How can Gaussians add up to heavy tails?",
				Equation: "P(L) = ∑ P(s) · Gaussian(L; s)",
			},
		},
		{
			Draw: drawShuffle,
			PageInfo: lesson.PageInfo{
				ID:       "shuffle",
				Title:    "Shuffle",
				Question: "Would division make any histogram Gaussian?",
				Equation: "|L| / s ≤ √n,  if L is one of the n values in s",
			},
		},
	},
})

// band is the neuron's subband, and what lies inside its border.
type band struct {
	whole, inner plane.Plane
	before       histograms.Tails
}

type mixture struct {
	band
	photo     lesson.Image
	window    gsm.Window
	deviation plane.Plane
}

func compute(j *lesson.Job) (s *mixture, err error) {
	type key lesson.ImageKey
	s = &mixture{window: gsm.Window{Radius: window.Of(j), Spacing: variance.WindowSpacing.Of(j)}}
	if s.photo, err = j.Photo(); err != nil {
		return nil, err
	}
	s.band, err = lesson.Cached(j, key(s.photo.Key), func(j *lesson.Job) (b band, err error) {
		if b.whole, err = subbands.Of(j, s.photo, subbands.Filter{Band: divnorm.Neuron.Band}); err != nil {
			return b, err
		}
		b.inner = b.whole.Trim(divnorm.Border)
		b.before = histograms.NewTails(b.inner.Pix)
		if b.before.Deviation() < subbands.Silence {
			err = subbands.ErrSilent(s.photo.Input().Name(), divnorm.Neuron.Band)
		}
		return b, err
	})
	if err != nil {
		return nil, err
	}
	s.deviation = s.window.Deviation(s.whole, divnorm.Border)
	return s, nil
}

func (s *mixture) quotient(j *lesson.Job) plane.Plane {
	return gsm.Divide(s.whole, s.deviation, division.Of(j))
}

// gsmShuffled is the subband in random order, divided without and with each value's help.
type gsmShuffled struct {
	picture      plane.Plane
	fair, rigged histograms.Tails
}

func (s *mixture) shuffled(j *lesson.Job) (gsmShuffled, error) {
	type key struct {
		image lesson.ImageKey
		seed  uint64
	}
	divided := func(p plane.Plane, w gsm.Window) histograms.Tails {
		return histograms.NewTails(gsm.Divide(p, w.Deviation(p, w.Radius*w.Spacing), 1).Pix)
	}
	shuffled, err := lesson.Cached(j, key{s.photo.Key, j.Seed()}, func(j *lesson.Job) (gsmShuffled, error) {
		p := texture.Shuffle(j.Rand("shuffle"), s.inner)
		return gsmShuffled{picture: p, rigged: divided(p, gsm.Window{Radius: 1, Spacing: 1, Centre: true})}, nil
	})
	if err == nil {
		shuffled.fair = divided(shuffled.picture, s.window)
	}
	return shuffled, err
}
