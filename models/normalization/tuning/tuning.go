// Package tuning shows gratings to a normalized neuron, as a physiologist
// would, and returns its mean response
//
//	R = L² / (Σ wₖ·Eₖ + σ²)
//
// over the gratings' phases (Schwartz and Simoncelli 2001). The filters are
// linear, so each shape is filtered once and then serves every contrast.
package tuning

import (
	"peel/models/normalization/divnorm"
	"peel/models/numeric/vector"
)

// Cell is the neuron with its weights.
type Cell struct {
	// weights turns the squares of the fields' responses into Σ wₖ·Eₖ.
	weights  []float32
	constant float64
}

// NewCell returns the neuron that a model of its neighbours normalizes.
func NewCell(neighbours divnorm.Neighbourhood, m divnorm.Model) Cell {
	weights := []float32{0, 0} // The neuron's own two fields do not divide it.
	for k, group := range neighbours {
		half := float32(m.Weights[k] / 2)
		for range group {
			weights = append(weights, half, half)
		}
	}
	return Cell{weights: weights, constant: m.Constant}
}

// Unnormalized returns the same neuron with no division: R = L².
func (c Cell) Unnormalized() Cell {
	return Cell{weights: make([]float32, len(c.weights)), constant: 1}
}

// Response gives R for the contrasts of two superimposed gratings.
type Response func(contrast, other float64) float64

// terms describes one pair of phases. For contrasts p and q,
//
//	L = p·a + q·b,  Σ wₖ·Eₖ = p²·aa + 2pq·ab + q²·bb
type terms struct {
	a  float64
	b  float64
	aa float64
	ab float64
	bb float64
}

// Show returns the response to two gratings whose phases vary independently.
// The second may be the zero Drive.
func (c Cell) Show(first, second Drive) Response {
	pairs := c.phasePairs(first, second)
	return func(p, q float64) float64 {
		var sum float64
		for _, t := range pairs {
			linear := p*t.a + q*t.b
			pooled := p*p*t.aa + 2*p*q*t.ab + q*q*t.bb
			sum += linear * linear / (max(pooled, 0) + c.constant)
		}
		return sum / float64(len(pairs))
	}
}

// phasePairs returns the terms for each phase of one grating with each of the other.
func (c Cell) phasePairs(first, second Drive) (pairs []terms) {
	const neuron = 1 // Its field is the odd one of the first pair.
	fields := len(c.weights)
	weighted := make([]float32, fields)

	firsts := first.byPhase(fields)
	aa := make([]float64, len(firsts))
	for k, a := range firsts {
		vector.MulElem(weighted, a, c.weights)
		aa[k] = vector.Dot(a, weighted)
	}
	for _, b := range second.byPhase(fields) {
		vector.MulElem(weighted, b, c.weights)
		bb := vector.Dot(b, weighted)
		for k, a := range firsts {
			pairs = append(pairs, terms{
				a:  float64(a[neuron]),
				b:  float64(b[neuron]),
				aa: aa[k],
				ab: vector.Dot(a, weighted),
				bb: bb,
			})
		}
	}
	return pairs
}
