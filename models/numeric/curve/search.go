// Package curve searches and measures functions of one variable, and curves
// sampled from them.
package curve

import "math"

// Bisect returns the point of lo…hi, to one part in 2^steps, at which tooHigh becomes true.
func Bisect(lo, hi float64, steps int, tooHigh func(x float64) bool) float64 {
	for range steps {
		middle := (lo + hi) / 2
		if tooHigh(middle) {
			hi = middle
		} else {
			lo = middle
		}
	}
	return lo
}

// Minimise narrows lo to hi around the least f by golden sections.
func Minimise(lo, hi float64, sections int, f func(float64) float64) (x, least float64) {
	x = lo + (hi-lo)/math.Phi
	least = f(x)
	for range sections {
		// x is always nearer to hi, so the ends may change places.
		probe := lo + (x-lo)/math.Phi
		value := f(probe)
		if value < least {
			hi = x
			x = probe
			least = value
		} else {
			lo, hi = hi, probe
		}
	}
	return x, least
}
