// Package inference says what a few samples tell of the means that they were drawn from.
package inference

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Sample sums up N independent values. What so few cannot give is NaN.
type Sample struct {
	N    int
	Mean float64
	// Variance is unbiased, and exactly 0 if the values are all the same.
	Variance float64
}

// Summarize returns the sample of some values.
func Summarize(values []float64) Sample {
	s := Sample{N: len(values), Mean: math.NaN(), Variance: math.NaN()}
	switch {
	case s.N == 0:
	case s.N == 1:
		s.Mean = values[0]
	case slices.Min(values) == slices.Max(values):
		s.Mean, s.Variance = values[0], 0
	default:
		s.Mean, s.Variance = stat.MeanVariance(values, nil)
	}
	return s
}

// uncertainty is the variance of the mean, s²/n.
func (s Sample) uncertainty() float64 { return s.Variance / float64(s.N) }

// Interval returns Student's 95% interval of the mean.
func (s Sample) Interval() (low, high float64) {
	if s.N < 2 {
		return math.NaN(), math.NaN()
	}
	const upperEnd = 0.975
	t := distuv.StudentsT{Sigma: 1, Nu: float64(s.N - 1)}.Quantile(upperEnd)
	reach := t * math.Sqrt(s.uncertainty())
	return s.Mean - reach, s.Mean + reach
}

// Welch returns the p of the hypothesis that all the samples have one mean, whatever their
// variances: Welch's (1951) analysis of variance, which for two samples is his two-sided t test.
// It is NaN without two samples of two values each, or if they differ and none has any spread.
func Welch(samples ...Sample) float64 {
	tooSmall := func(s Sample) bool { return s.N < 2 }
	if len(samples) < 2 || slices.ContainsFunc(samples, tooSmall) {
		return math.NaN()
	}
	differs := func(s Sample) bool { return s.Mean != samples[0].Mean }
	if !slices.ContainsFunc(samples, differs) {
		return 1
	}
	var greatest float64
	for _, s := range samples {
		greatest = max(greatest, s.uncertainty())
	}
	if greatest == 0 {
		return math.NaN()
	}

	// A sample without spread has the limit of a very large weight.
	const leastShare = 1e-14
	weight := func(s Sample) float64 { return 1 / max(s.uncertainty(), leastShare*greatest) }
	var total, centre float64
	for _, s := range samples {
		total += weight(s)
		centre += weight(s) * (s.Mean - samples[0].Mean)
	}
	centre /= total
	var between, lambda float64
	for _, s := range samples {
		offset := s.Mean - samples[0].Mean - centre
		rest := 1 - weight(s)/total
		between += weight(s) * offset * offset
		lambda += rest * rest / float64(s.N-1)
	}
	k := float64(len(samples))
	f := between / (k - 1) / (1 + 2*(k-2)*lambda/(k*k-1))
	above, below := k-1, (k*k-1)/(3*lambda)
	// The upper tail of F, in the form that keeps the digits of a small p.
	return mathext.RegIncBeta(below/2, above/2, below/(below+above*f))
}
