// Package gengauss is the generalized Gaussian density,
//
//	P(x) = p / (2s·Γ(1/p)) · exp(−|x/s|ᵖ),
//
// which is Gaussian at p = 2 and Laplacian at p = 1. The subbands of
// photographs have p near 0.5 (Mallat 1989; Simoncelli and Adelson 1996).
package gengauss

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"peel/models/numeric/curve"
)

// The exponents that Fit and ExponentFor can return.
const (
	MinExponent = 0.1
	MaxExponent = 8.0
)

// Distribution is a zero-mean generalized Gaussian.
type Distribution struct {
	Exponent float64
	Scale    float64
}

// WithVariance returns the distribution with an exponent and a variance.
func WithVariance(p, variance float64) Distribution {
	scale := math.Sqrt(variance * math.Gamma(1/p) / math.Gamma(3/p))
	return Distribution{Exponent: p, Scale: scale}
}

// Density returns P(x).
func (d Distribution) Density(x float64) float64 {
	p := d.Exponent
	peak := p / (2 * d.Scale * math.Gamma(1/p))
	distance := math.Abs(x / d.Scale)
	return peak * math.Exp(-math.Pow(distance, p))
}

// Beyond returns the probability that the magnitude exceeds x.
func (d Distribution) Beyond(x float64) float64 {
	return mathext.GammaIncRegComp(1/d.Exponent, math.Pow(x/d.Scale, d.Exponent))
}

// AtLimit reports whether the exponent is the least or the greatest that Fit tries.
func (d Distribution) AtLimit() bool {
	return d.Exponent < 1.001*MinExponent || d.Exponent > 0.999*MaxExponent
}

// Kurtosis returns Γ(1/p)·Γ(5/p)/Γ(3/p)², which falls as p rises.
func Kurtosis(p float64) float64 {
	return math.Gamma(1/p) * math.Gamma(5/p) / math.Pow(math.Gamma(3/p), 2)
}

// ExponentFor returns the exponent whose kurtosis is nearest to the given one.
func ExponentFor(kurtosis float64) float64 {
	return exponentWhere(func(p float64) bool { return Kurtosis(p) <= kurtosis })
}

// exponentWhere returns the exponent, to a few parts in a million, at which tooHigh turns true.
func exponentWhere(tooHigh func(p float64) bool) float64 {
	const halvings = 20
	lo := math.Log(MinExponent)
	hi := math.Log(MaxExponent)
	logP := curve.Bisect(lo, hi, halvings, func(logP float64) bool { return tooHigh(math.Exp(logP)) })
	return math.Exp(logP)
}
