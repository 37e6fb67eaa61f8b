package conditional

import (
	"context"
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/statistics/stats"
)

// dependency is how the first response of a pair depends on the second.
type dependency struct {
	pair pair
	// joint has L₂ across and L₁ up.
	joint *stats.Joint
	// bits is the information that the two share.
	bits        float64
	correlation float64
	// flare is the spread of L₁ beside a strong L₂ over that beside a weak one.
	flare float64
	// fit is var(L₁ | L₂), for responses that are not divided.
	fit divnorm.Model
}

// bins is the number of columns and of rows in a joint histogram.
const bins = 41

// dependencyOf measures a pair on an image. A preview of a large one takes fewer pixels.
func dependencyOf(j *lesson.Job, img lesson.Image, p pair) (dependency, error) {
	type key struct {
		image lesson.ImageKey
		pair  pair
		rough bool
	}
	const roughAbove = 1 << 17
	rough := len(img.Pix) > roughAbove && j.Preview()
	return lesson.Cached(j, key{img.Key, p, rough}, func(j *lesson.Job) (dependency, error) {
		return newDependency(j, img, p, rough)
	})
}

func newDependency(j *lesson.Job, img lesson.Image, p pair, rough bool) (dependency, error) {
	responses, err := p.responses(j, img)
	if err != nil {
		return dependency{}, err
	}
	var samples [2]sample
	parallel.Each(2, func(i int) {
		samples[i] = newSample(responses[i], rough)
	})
	first, second := samples[0], samples[1]

	d := dependency{
		pair:        p,
		joint:       stats.NewJoint(second.all, first.all, second.span, first.span, bins),
		bits:        stats.MutualInformation(first.sparse, second.sparse, histograms.RankBins),
		correlation: stats.Correlation(first.all, second.all),
		flare:       1,
	}
	_, besideWeak := d.joint.Given(d.weak)
	_, besideStrong := d.joint.Given(d.strong)
	if besideWeak > 0 && besideStrong > 0 {
		d.flare = besideStrong / besideWeak
	}

	chance := stats.ChanceInformation(len(first.sparse), histograms.RankBins)
	if chance > 0.02 && !rough {
		j.Notef("With so few pixels, chance alone gives at least %.2f bit.", chance)
	}
	if !p.isDivided() {
		d.fit, err = fitVariance(j, first.sparse, second.sparse)
	}
	return d, err
}

// sample is one filter's responses, ready to be counted.
type sample struct {
	all []float32
	// sparse has every second row and column of all.
	sparse []float32
	// span holds 98% of the responses.
	span stats.Interval
}

func newSample(responses plane.Plane, rough bool) sample {
	if rough {
		responses = responses.Every(2)
	}
	sparse := responses.Every(2).Pix
	magnitudes := make([]float32, len(sparse))
	vector.Abs(magnitudes, sparse)
	limit := max(stats.Quantile(magnitudes, 0.98), subbands.Silence)
	return sample{
		all:    responses.Pix,
		sparse: sparse,
		span:   stats.Interval{Lo: -limit, Hi: limit},
	}
}

// fitVariance fits var(first | second) = w·second² + σ².
func fitVariance(ctx context.Context, first, second []float32) (divnorm.Model, error) {
	const steps = 40
	squares := matrix.New(1, len(second))
	vector.MulElem(squares.Data, second, second)
	observed := divnorm.Observations{Responses: first, Features: squares}

	// The start gives half of the variance to each term.
	meanSquare := vector.Dot(first, first) / float64(len(first))
	start := divnorm.Uniform(1, 0.5, meanSquare/2+subbands.Silence*subbands.Silence)
	return observed.Samples(0).Fit(ctx, start, steps)
}

// weight and sigma are the fit's w and σ.
func (d dependency) weight() float64 { return d.fit.Weights[0] }
func (d dependency) sigma() float64  { return math.Sqrt(d.fit.Constant) }

// weak and strong pick the middle columns and the outer ones.
func (d dependency) weak(x float64) bool   { return math.Abs(x) < d.joint.X.Hi/8 }
func (d dependency) strong(x float64) bool { return math.Abs(x) > d.joint.X.Hi/2 }

// flares reports a dependency of the variance, and tilted one of the mean.
func (d dependency) flares() bool { return d.flare > histograms.Flaring }
func (d dependency) tilted() bool { return math.Abs(d.correlation) > 0.35 }

// bowTie plots the histogram of the first response for each value of the second.
func (d dependency) bowTie(id, title string) *figure.Figure {
	x, y := d.pair.labels()
	return histograms.BowTiePlot(id, title, d.joint, x, y)
}
