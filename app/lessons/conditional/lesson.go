// Package conditional is the lesson "Bow-ties".
package conditional

import (
	"context"
	_ "embed"
	"image"
	"math"

	"peel/app/input"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/app/lessons/internal/variance"
	"peel/models/normalization/divnorm"
	"peel/models/normalization/gsm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// conditionalKind is the way in which the neighbour L₂ differs from L₁.
type conditionalKind int

const (
	position conditionalKind = iota
	orientation
	scale
)

var (
	conditionalNeighbour = lesson.NewChoice(lesson.Param{
		Name:  "neighbour",
		Label: "Neighbour in",
		Help:  "How the second filter differs from the first, which is vertical at 0.125 cycle per pixel.",
	},
		lesson.Opt("position", "Position", position), lesson.Opt("orientation", "Orientation", orientation), lesson.Opt("scale", "Scale", scale))
	distance = lesson.NewInt(lesson.Param{
		Name:    "distance",
		Label:   "Distance",
		Unit:    "pixels",
		Min:     1,
		Max:     divnorm.Border,
		Default: 10,
		Help:    "How far to the right the neighbour in position lies.",
	})
	angle = lesson.NewChoice(lesson.Param{
		Name:  "angle",
		Label: "Angle",
		More:  true,
		Help:  "How far the neighbour in orientation is turned. At 45° the filters overlap, so even noise correlates them.",
	},
		lesson.Opt("90", "90°", 2), lesson.Opt("45", "45°", 1))
	column = lesson.NewRange(lesson.Param{
		Name:  "column",
		Label: "Lit columns",
		Min:   -1,
		Max:   1,
		More:  true,
		Help:  "The values of the neighbour whose pixels are lit. Drag across the bow-tie; click it to clear.",
	})
)

//go:embed lesson.md
var prose string

// Lesson is the declaration.
var Lesson = lesson.Define(lesson.Spec[*conditionalPhoto]{
	Info: lesson.Info{
		ID:            "conditional",
		Title:         "Bow-ties",
		Prose:         prose,
		Medium:        input.Photo,
		Count:         lesson.One,
		FixedEncoding: true,
		MinSide:       variance.BorderedMinSide,
		Caveats:       variance.FloorCaveats,
	},
	Model:   []lesson.Parameter{conditionalNeighbour, distance, angle, variance.WindowSpacing},
	Compute: compute,
	Measure: func(j *lesson.Job, s *conditionalPhoto) (lesson.Findings, error) {
		after, err := measure(j, s.photo, s.pair.divided(j))
		return lesson.Findings{Values: map[string]float64{
			"bits_before":  s.before.bits,
			"bits_after":   after.bits,
			"flare_before": s.before.flare,
			"flare_after":  after.flare,
			"correlation":  s.before.correlation,
			"weight":       s.before.fit.Weights[0],
			"sigma":        math.Sqrt(s.before.fit.Constant),
		}}, err
	},
	Pages: []lesson.Page[*conditionalPhoto]{
		{
			Draw: drawBowTie,
			PageInfo: lesson.PageInfo{
				ID:       "bowtie",
				Title:    "Bow-tie",
				Params:   []lesson.Parameter{column},
				Question: "Does one filter's response say anything about its neighbour's?",
				Equation: "var(L_{1} | L_{2}) = w L_{2}^{2} + σ^{2}",
			},
		},
		{
			Draw: drawSlices,
			PageInfo: lesson.PageInfo{
				ID:       "slices",
				Title:    "Slices",
				Params:   []lesson.Parameter{column},
				Question: "What does one column of the bow-tie look like?",
				Equation: "P(L_{1} | L_{2}) = P(L_{1}, L_{2}) / P(L_{2})",
			},
		},
		{
			Draw: drawJoint,
			PageInfo: lesson.PageInfo{
				ID:       "joint",
				Title:    "Joint",
				Question: "Are the two responses independent?",
				Equation: "independent means P(L_{1}, L_{2}) = P(L_{1}) · P(L_{2})",
			},
		},
		{
			Draw: drawDivision,
			PageInfo: lesson.PageInfo{
				ID:       "divide",
				Title:    "Divide",
				Question: "Does dividing by the local deviation undo the bow-tie?",
				Equation: "u_{1} = L_{1} / s_{1},    u_{2} = L_{2} / s_{2}",
			},
		},
		{
			Draw: drawNeighbours,
			PageInfo: lesson.PageInfo{
				ID:       "neighbours",
				Title:    "Neighbours",
				Question: "Is it the same for every kind of neighbour?",
				Equation: "I = H(L_{1}) + H(L_{2}) − H(L_{1}, L_{2})",
			},
		},
	},
})

// conditionalPair says which two responses to compare.
type conditionalPair struct {
	neighbour subbands.Filter
	distance  int
	// spacing is that of the window that divides both. Zero leaves them as they are.
	spacing int
}

func newPair(j *lesson.Job, kind conditionalKind) conditionalPair {
	pair := conditionalPair{neighbour: subbands.Filter{Band: divnorm.Neuron.Band}}
	switch kind {
	case position:
		pair.distance = distance.Of(j)
	case orientation:
		pair.neighbour.Orientation = angle.Of(j)
	case scale:
		// The symmetric filter is uncorrelated with L₁, although their octaves overlap.
		pair.neighbour.Scale, pair.neighbour.Even = pair.neighbour.Scale+1, true
	}
	return pair
}

func (p conditionalPair) divided(j *lesson.Job) conditionalPair {
	p.spacing = variance.WindowSpacing.Of(j)
	return p
}

// responses returns L₁ and L₂, or u₁ and u₂, from the corner inside the border.
func (p conditionalPair) responses(j *lesson.Job, img lesson.Image) (both [2]plane.Plane, err error) {
	inner := image.Rect(0, 0, img.W-2*divnorm.Border-p.distance, img.H-2*divnorm.Border)
	for i, f := range []subbands.Filter{{Band: divnorm.Neuron.Band}, p.neighbour} {
		subband, err := subbands.Of(j, img, f)
		if err != nil {
			return both, err
		}
		corner := image.Pt(divnorm.Border, divnorm.Border)
		if p.spacing > 0 {
			window := gsm.Window{Radius: 2, Spacing: p.spacing << (f.Scale - divnorm.Neuron.Scale)}
			subband, corner = gsm.Divide(subband, window.Deviation(subband, divnorm.Border), 1), image.Point{}
		}
		both[i] = subband.Crop(inner.Add(corner).Add(image.Pt(i*p.distance, 0)))
		if stats.RMS(both[i].Pix) < subbands.Silence {
			return both, subbands.ErrSilent(img.Input().Name(), f.Band)
		}
	}
	return both, nil
}

// dependency is how one response depends on another.
type dependency struct {
	joint             *stats.Joint
	bits, correlation float64
	// flare is the spread of L₁ beside a strong L₂ over that beside a weak one.
	flare float64
	// fit is var(L₁ | L₂), for responses that are not divided.
	fit divnorm.Model
}

// weak and strong pick the middle columns and the outer ones.
func (d dependency) weak(x float64) bool   { return math.Abs(x) < d.joint.X.Hi/8 }
func (d dependency) strong(x float64) bool { return math.Abs(x) > d.joint.X.Hi/2 }

const bins = 41

func measure(j *lesson.Job, img lesson.Image, pair conditionalPair) (dependency, error) {
	type key struct {
		image lesson.ImageKey
		pair  conditionalPair
		rough bool
	}
	const roughAbove = 1 << 17
	rough := len(img.Pix) > roughAbove && j.Preview()
	return lesson.Cached(j, key{img.Key, pair, rough}, func(j *lesson.Job) (d dependency, err error) {
		both, err := pair.responses(j, img)
		if err != nil {
			return d, err
		}
		var sparse [2][]float32
		var spans [2]stats.Interval
		parallel.Each(2, func(i int) {
			if rough {
				both[i] = both[i].Every(2)
			}
			sparse[i] = both[i].Every(2).Pix
			magnitudes := make([]float32, len(sparse[i]))
			vector.Abs(magnitudes, sparse[i])
			limit := max(stats.Quantile(magnitudes, 0.98), subbands.Silence)
			spans[i] = stats.Interval{Lo: -limit, Hi: limit}
		})
		d.joint = stats.NewJoint(both[1].Pix, both[0].Pix, spans[1], spans[0], bins)
		d.bits, d.correlation = stats.MutualInformation(sparse[0], sparse[1], histograms.RankBins), stats.Correlation(both[0].Pix, both[1].Pix)
		_, weak := d.joint.Given(d.weak)
		_, strong := d.joint.Given(d.strong)
		d.flare = 1
		if weak > 0 && strong > 0 {
			d.flare = strong / weak
		}
		chance := stats.ChanceInformation(len(sparse[0]), histograms.RankBins)
		if chance > 0.02 && !rough {
			j.Notef("With so few pixels, chance alone gives at least %.2f bit.", chance)
		}
		if pair.spacing == 0 {
			d.fit, err = conditionalFit(j, sparse[0], sparse[1])
		}
		return d, err
	})
}

func conditionalFit(ctx context.Context, first, second []float32) (divnorm.Model, error) {
	const steps = 40
	squares := matrix.New(1, len(second))
	vector.MulElem(squares.Data, second, second)
	start := divnorm.Uniform(1, 0.5, vector.Dot(first, first)/float64(len(first))/2+subbands.Silence*subbands.Silence)
	return divnorm.Observations{Responses: first, Features: squares}.Samples(0).Fit(ctx, start, steps)
}

type conditionalPhoto struct {
	photo  lesson.Image
	pair   conditionalPair
	before dependency
}

func compute(j *lesson.Job) (s *conditionalPhoto, err error) {
	s = &conditionalPhoto{pair: newPair(j, conditionalNeighbour.Of(j))}
	if s.photo, err = j.Photo(); err == nil {
		s.before, err = measure(j, s.photo, s.pair)
	}
	return s, err
}
