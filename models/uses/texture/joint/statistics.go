// Package joint is the texture model of Portilla and Simoncelli (2000): the joint
// statistics of a complex steerable pyramid, across position, orientation and scale.
//
// A sample starts as noise, and descends the sum of its statistics' squared errors,
// where the paper projects onto each in turn. So any family can be left out.
package joint

import (
	"math"

	"peel/models/signal/pyramid"
)

// Count returns the number of different statistics in the chosen families.
func Count(chosen Choice) (count int) {
	for _, r := range recipes {
		for _, s := range r.statistics {
			if chosen[s.family] && !s.repeats {
				count++
			}
		}
	}
	return count
}

// Family is a kind of statistic.
type Family int

// The families.
const (
	// Marginals are the moments and range of the pixels, and the moments of each low-pass image.
	Marginals Family = iota
	// Correlations are the autocorrelation of each low-pass image, and each band's power.
	Correlations
	// Magnitudes are the mean of each |b|, and its covariances across position, orientation and scale.
	Magnitudes
	// Phase is the covariance of each band with its parents at twice their phase, which tells edges from lines.
	Phase
	// HighPass ties the finest detail to the bands. The paper has only its variance, and leaves a sample grainy.
	HighPass
	// Families is their number.
	Families
)

// feature is a value at each pixel of a level. Every statistic is a mean of one, or a covariance of two.
type feature int

const bands = pyramid.Orientations

// The features, for the low-pass image l, each band b, its parent p, the high-pass band h and the pixels x.
const (
	low           feature = iota
	lowCubed              // l³
	lowFourth             // l⁴
	size                  // |b|, for each band
	parentSize            = size + bands
	even                  = parentSize + bands      // Re b
	parentDoubled         = even + bands            // both parts of p²/|p|
	doubled               = parentDoubled + 2*bands // both parts of b²/|b|
	high                  = doubled + 2*bands
	highSize              = high + 1
	pixelSquared          = high + 2
	pixelCubed            = high + 3
	pixelFourth           = high + 4
	outside               = high + 5 // the squared distance of x outside the source's range
	features              = high + 6

	none feature = -1
)

// reach is the longest lag, in pixels of a level. Lags upwards repeat those downwards.
const (
	reach      = 3
	lagsAcross = 2*reach + 1
	lags       = (reach + 1) * lagsAcross
)

// deviations holds the source's standard deviation of each feature. A power of x has
// that of x, and both parts of a doubled band have that of the band's real part.
type deviations [features]float64

// divisor gives the error of a statistic that counts as 1, from the source's value and deviations.
type divisor func(target float64, d *deviations) float64

// statistic is the average at index sum, less the product of the means of a and b, if it has them.
type statistic struct {
	family  Family
	sum     int
	a       feature
	b       feature
	divisor divisor
	// repeats is true if another one has the same value, by symmetry.
	repeats bool
}

// products are the averages of feature a times each of count features from b on. They start at index sum.
type products struct {
	sum   int
	a     feature
	b     feature
	count int
}

// lagged are the averages of a feature times itself at each lag. They start at index sum.
type lagged struct {
	sum     int
	feature feature
}

// recipe lists what is measured at one level. The first averages are the features' own.
type recipe struct {
	statistics []statistic
	products   []products
	lagged     []lagged
	sums       int
}

var recipes = func() (all [pyramid.Scales + 1]recipe) {
	for scale := range all {
		r := &all[scale]
		r.sums = int(features)
		r.addLowPass()
		if scale < pyramid.Scales {
			r.addBands(scale+1 < pyramid.Scales)
		}
		if scale == 0 {
			r.addPixels()
			r.addHighPass()
		}
	}
	return all
}()

func (r *recipe) addLowPass() {
	r.mean(Marginals, lowCubed, power(1, low, 3))
	r.mean(Marginals, lowFourth, itself(1, power(1, low, 4)))
	r.autocorrelation(Correlations, low, 1)
}

func (r *recipe) addBands(haveParents bool) {
	for k := range feature(bands) {
		r.covariances(Correlations, even+k, even+k, 1, 1)
		r.mean(Magnitudes, size+k, itself(0.5, power(0.01, size+k, 1)))
		r.autocorrelation(Magnitudes, size+k, 2)
		if !haveParents {
			r.covariances(Magnitudes, size+k, size, bands, 1)
			continue
		}
		r.covariances(Magnitudes, size+k, size, 2*bands, 1)
		r.covariances(Phase, even+k, parentDoubled, 2*bands, 1)
	}
}

// addPixels leaves out the mean, which a sample keeps from its start.
func (r *recipe) addPixels() {
	r.mean(Marginals, pixelSquared, power(0.25, pixelSquared, 2))
	r.mean(Marginals, pixelCubed, power(0.25, pixelCubed, 3))
	r.mean(Marginals, pixelFourth, itself(0.25, power(0.25, pixelFourth, 4)))
}

func (r *recipe) addHighPass() {
	r.covariances(HighPass, high, high, 1, 0.5)
	r.autocorrelation(HighPass, high, 1)
	r.mean(HighPass, highSize, itself(0.5, power(0.01, highSize, 1)))
	r.covariances(HighPass, highSize, size, bands, 0.5)
	r.covariances(HighPass, high, doubled, 2*bands, 1)
}

func (r *recipe) mean(family Family, f feature, by divisor) {
	r.statistics = append(r.statistics, statistic{family, int(f), none, none, by, false})
}

// covariances adds those of a with count features from b on, in units of scale times the two deviations.
func (r *recipe) covariances(family Family, a, b feature, count int, scale float64) {
	r.products = append(r.products, products{r.sums, a, b, count})
	for other := b; other < b+feature(count); other++ {
		r.covariance(family, a, other, scale, other < a && a < b+feature(count))
	}
}

func (r *recipe) autocorrelation(family Family, f feature, scale float64) {
	r.lagged = append(r.lagged, lagged{r.sums, f})
	for lag := range lags {
		if lag == lagsAcross {
			scale /= math.Sqrt2 // From the second row on, each lag also stands for its opposite.
		}
		r.covariance(family, f, f, scale, lag < reach || lag == reach && f != low)
	}
}

func (r *recipe) covariance(family Family, a, b feature, scale float64, repeats bool) {
	by := func(_ float64, d *deviations) float64 { return scale * d[a] * d[b] }
	r.statistics = append(r.statistics, statistic{family, r.sums, a, b, by, repeats})
	r.sums++
}

// power divides by scale·σⁿ.
func power(scale float64, f feature, n float64) divisor {
	return func(_ float64, d *deviations) float64 { return scale * math.Pow(d[f], n) }
}

// itself divides by a share of the target, but by no less than least, for a band that is empty.
func itself(share float64, least divisor) divisor {
	return func(target float64, d *deviations) float64 { return max(share*target, least(target, d)) }
}

// value returns the statistic, given a level's averages.
func (s statistic) value(averages []float64) float64 {
	if s.a == none {
		return averages[s.sum]
	}
	return averages[s.sum] - averages[s.a]*averages[s.b]
}

// addSlope carries a slope along the statistic back to the averages.
func (s statistic) addSlope(slopes, averages []float64, slope float64) {
	slopes[s.sum] += slope
	if s.a != none {
		slopes[s.a] -= slope * averages[s.b]
		slopes[s.b] -= slope * averages[s.a]
	}
}
