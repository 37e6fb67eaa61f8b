package lessons

import (
	"peel/app/lesson"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
	"peel/models/uses/texture"
)

var (
	gsmWindow = lesson.NewChoice(lesson.Param{Name: "window", Label: "Window", Default: 1,
		Help: "The grid of neighbours. Its centre is left out."}, lesson.Opt("3x3", "3 × 3", 1), lesson.Opt("5x5", "5 × 5", 2))
	gsmDivision = lesson.NewNumber(lesson.Param{Name: "division", Label: "Division", Max: 1, Default: 1,
		Help: "The power of the local deviation to divide by: 0 leaves the subband as it is."})
)

var gsmLesson = lesson.Define(lesson.Spec[*gsmMixture]{
	Info:    lesson.Info{ID: "gsm", Title: "Scale mixture", FixedEncoding: true, MinSide: borderedMinSide, Caveats: floorCaveats},
	Model:   []lesson.Parameter{windowSpacing, gsmWindow},
	Compute: gsmCompute,
	Measure: func(j *lesson.Job, s *gsmMixture) (lesson.Findings, error) {
		shuffled, err := s.shuffled(j)
		return lesson.Findings{Values: map[string]float64{
			"kurtosis_before": s.before.Kurtosis, "kurtosis_after": stats.Describe(s.quotient(j).Pix).Kurtosis,
			"kurtosis_shuffled": shuffled.fair.Kurtosis, "kurtosis_shuffled_with_centre": shuffled.rigged.Kurtosis,
		}}, err
	},
	Pages: []lesson.Page[*gsmMixture]{
		{Draw: gsmDrawDivision, PageInfo: lesson.PageInfo{ID: "divide", Title: "Divide", Controls: []lesson.Parameter{gsmDivision, litResponses},
			Question: "Does dividing by the local deviation remove the heavy tails?", Equation: "u = L / s,    s^{2} = mean of the neighbours' L^{2}"}},
		{Draw: gsmDrawFactors, PageInfo: lesson.PageInfo{ID: "factors", Title: "Factors", Controls: []lesson.Parameter{gsmDivision},
			Question: "Which factor holds the layout of the scene?", Equation: "L = s · u"}},
		{Draw: gsmDrawMixture, PageInfo: lesson.PageInfo{ID: "mixture", Title: "Mixture", Controls: []lesson.Parameter{litResponses},
			Question: "How can Gaussians add up to heavy tails?", Equation: "P(L) = ∑ P(s) · Gaussian(L; s)"}},
		{Draw: gsmDrawShuffle, PageInfo: lesson.PageInfo{ID: "shuffle", Title: "Shuffle",
			Question: "Would division make any histogram Gaussian?", Equation: "|L| / s ≤ √n,  if L is one of the n values in s"}},
	},
})

// gsmBand is the neuron's subband, and what lies inside its border.
type gsmBand struct {
	whole, inner plane.Plane
	before       tails
}

type gsmMixture struct {
	gsmBand
	photo     lesson.Image
	window    gsm.Window
	deviation plane.Plane
}

func gsmCompute(j *lesson.Job) (s *gsmMixture, err error) {
	type key lesson.ImageKey
	s = &gsmMixture{window: gsm.Window{Radius: gsmWindow.Of(j), Spacing: windowSpacing.Of(j)}}
	if s.photo, err = j.Photo(); err != nil {
		return nil, err
	}
	s.gsmBand, err = lesson.Cached(j, key(s.photo.Key), func(j *lesson.Job) (b gsmBand, err error) {
		if b.whole, err = subbandOf(j, s.photo, subbandFilter{Band: divnorm.Neuron.Band}); err != nil {
			return b, err
		}
		b.inner = b.whole.Trim(divnorm.Border)
		if b.before = newTails(b.inner.Pix); b.before.Deviation() < subbandSilence {
			err = subbandSilent(s.photo.Input().Name(), divnorm.Neuron.Band)
		}
		return b, err
	})
	if err != nil {
		return nil, err
	}
	s.deviation = s.window.Deviation(s.whole, divnorm.Border)
	return s, nil
}

func (s *gsmMixture) quotient(j *lesson.Job) plane.Plane {
	return gsm.Divide(s.whole, s.deviation, gsmDivision.Of(j))
}

// gsmShuffled is the subband in random order, divided without and with each value's help.
type gsmShuffled struct {
	picture      plane.Plane
	fair, rigged tails
}

func (s *gsmMixture) shuffled(j *lesson.Job) (gsmShuffled, error) {
	type key struct {
		image lesson.ImageKey
		seed  uint64
	}
	divided := func(p plane.Plane, w gsm.Window) tails {
		return newTails(gsm.Divide(p, w.Deviation(p, w.Radius*w.Spacing), 1).Pix)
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
