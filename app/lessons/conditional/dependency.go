package conditional

import (
	"math"

	"peel/app/figure"
	"peel/app/lesson"
	"peel/app/lessons/internal/histograms"
	"peel/app/lessons/internal/subbands"
	"peel/models/numeric/parallel"
	"peel/models/signal/mask"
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
	// fit is var(L₁ | L₂).
	fit stats.SpreadFit
}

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
	if err := j.Err(); err != nil {
		return dependency{}, err
	}
	planes := [2]mask.Plane{responses.first, responses.second}
	var samples [2]sample
	parallel.Each(2, func(i int) {
		samples[i] = newSample(planes[i], rough)
	})
	if err := j.Err(); err != nil {
		return dependency{}, err
	}
	first, second := samples[0], samples[1]

	// The L₁ axis has room for the deviation at the ends of the wings.
	sketch := stats.NewJoint(second.sparse, first.sparse, second.span, first.span, histograms.BowTieBins)
	top := max(first.span.Hi, 1.2*sketch.FitSpreads().At(second.span.Hi))
	up := stats.Interval{Lo: -top, Hi: top}

	d := dependency{pair: p, correlation: responses.correlation, flare: 1}
	counts := []func(){
		func() { d.joint = stats.NewJoint(second.all, first.all, second.span, up, histograms.BowTieBins) },
		func() { d.bits = stats.MutualInformation(first.sparse, second.sparse, histograms.RankBins) },
	}
	if err := j.Err(); err != nil {
		return dependency{}, err
	}
	parallel.Each(len(counts), func(i int) { counts[i]() })
	_, besideWeak := d.joint.Given(d.weak)
	_, besideStrong := d.joint.Given(d.strong)
	if besideWeak > 0 && besideStrong > 0 {
		d.flare = besideStrong / besideWeak
	}

	chance := stats.ChanceInformation(len(first.sparse), histograms.RankBins)
	if chance > 0.02 && !rough {
		j.Notef("With so few pixels, chance alone gives at least %.2f bit.", chance)
	}
	if p.isLevelled() {
		j.Notef("At 2 pixels, correlation is subtracted.")
	}
	d.fit = d.joint.FitSpreads()
	return d, nil
}

// sample is one filter's responses, ready to be counted.
type sample struct {
	all []float32
	// sparse has every second row and column of all.
	sparse []float32
	// span holds 98% of the responses.
	span stats.Interval
}

func newSample(responses mask.Plane, rough bool) sample {
	// Neighbouring responses are much alike, and two million are plenty.
	const enough = 1 << 21
	step := int(math.Ceil(math.Sqrt(float64(len(responses.Pix)) / enough)))
	if rough {
		step *= 2
	}
	values := responses.Values()
	// every returns one in step² of them.
	every := func(step int) []float32 {
		if responses.Kept.Whole() && step > 1 {
			return responses.Every(step).Pix
		}
		return stats.Thin(values, len(values)/(step*step))
	}
	sparse := every(2 * step)
	return sample{
		all:    every(step),
		sparse: sparse,
		span:   histograms.BowTieSpan(sparse, subbands.Silence),
	}
}

// weak and strong pick the middle columns and the outer ones.
func (d dependency) weak(x float64) bool   { return math.Abs(x) < d.joint.X.Hi/8 }
func (d dependency) strong(x float64) bool { return math.Abs(x) > d.joint.X.Hi/2 }

// flares reports a dependency of the variance, and tilted one of the mean.
func (d dependency) flares() bool { return d.flare > histograms.Flaring }
func (d dependency) tilted() bool { return !d.pair.isLevelled() && math.Abs(d.correlation) > tilting }

// tilting is the correlation above which the ridge visibly tilts.
const tilting = 0.35

func (d dependency) tiltCause() string {
	if d.pair.overlaps() {
		return "the filters' overlap"
	}
	return "a pattern in the image"
}

// bowTie plots the histogram of the first response for each value of the second.
func (d dependency) bowTie(id, title string) *figure.Figure {
	x, y := d.pair.labels()
	return histograms.BowTiePlot(id, title, d.joint, x, y)
}
