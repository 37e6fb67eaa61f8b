// Package tuning shows gratings to a normalized neuron, as a physiologist
// would, and returns its mean response
//
//	R = L² / (Σ wₖ·Eₖ + σ²)
//
// over the gratings' phases (Schwartz and Simoncelli 2001). The filters are
// linear, so each shape is filtered once and then serves every contrast.
package tuning

import (
	"math"
	"slices"

	"peel/models/normalization/divnorm"
	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/grating"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
)

// Fields holds the receptive fields of the neuron and then of its pool: two
// rows for each, the real and imaginary parts.
type Fields struct{ rows matrix.Matrix }

// NewFields returns the fields of the neuron and a pool.
func NewFields(pool divnorm.Pool) Fields {
	filters := append([]divnorm.Filter{divnorm.Neuron}, slices.Concat(pool...)...)
	rows, impulse := matrix.New(2*len(filters), Side*Side), pyramid.Impulse(Side)
	centred := map[pyramid.Band][2]plane.Plane{}
	for i, f := range filters {
		if _, known := centred[f.Band]; !known {
			even, odd := impulse.Quadrature(f.Band, 1)
			// A receptive field is the impulse response reversed, which negates the odd one.
			vector.Scale(odd.Pix, odd.Pix, -1)
			centred[f.Band] = [2]plane.Plane{even, odd}
		}
		for part, field := range centred[f.Band] {
			for y := range Side {
				dst, src := rows.Row(2*i + part)[y*Side:][:Side], field.Row((y-f.Offset.Y+Side)%Side)
				cut := (Side - f.Offset.X) % Side
				copy(dst[copy(dst, src[cut:]):], src[:cut])
			}
		}
	}
	return Fields{rows}
}

// Drive is every field's response to a grating at phases 0 and 90°. The zero
// Drive is a blank screen.
type Drive struct{ cosine, sine []float32 }

// Drives filters gratings.
func (f Fields) Drives(gratings ...grating.Grating) []Drive {
	screens := matrix.New(2*len(gratings), Side*Side)
	parallel.Each(len(gratings), func(i int) { screen.Paint(gratings[i], screens.Row(2*i), screens.Row(2*i+1)) })
	responses, drives := matrix.Product(screens, f.rows.T()), make([]Drive, len(gratings))
	for i := range drives {
		drives[i] = Drive{responses.Row(2 * i), responses.Row(2*i + 1)}
	}
	return drives
}

// phases is how many phases of a grating are averaged.
const phases = 8

// sweep returns n fields' responses to the grating at contrast 1, for each phase.
func (d Drive) sweep(n int) [][]float32 {
	if d.cosine == nil {
		return [][]float32{make([]float32, n)}
	}
	sweep := make([][]float32, phases)
	for k := range sweep {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / phases)
		sweep[k] = make([]float32, n)
		vector.Scale(sweep[k], d.cosine, float32(cos/2))
		vector.AddScaled(sweep[k], d.sine, float32(sin/2))
	}
	return sweep
}

// Cell is the neuron with its weights.
type Cell struct {
	// weights turns the squares of the fields' responses into Σ wₖ·Eₖ.
	weights  []float32
	constant float64
}

// NewCell returns the neuron that a model of its pool normalizes.
func NewCell(pool divnorm.Pool, m divnorm.Model) Cell {
	c := Cell{weights: []float32{0, 0}, constant: m.Constant}
	for k, group := range pool {
		c.weights = append(c.weights, slices.Repeat([]float32{float32(m.Weights[k] / 2)}, 2*len(group))...)
	}
	return c
}

// Unnormalized returns the same neuron with no division: R = L².
func (c Cell) Unnormalized() Cell { return Cell{make([]float32, len(c.weights)), 1} }

// Response gives R for the contrasts of two superimposed gratings.
type Response func(contrast, other float64) float64

// Show returns the response to two gratings whose phases vary independently.
// The second may be the zero Drive.
func (c Cell) Show(first, second Drive) Response {
	// For one pair of phases, L is linear in the contrasts and Σ wₖ·Eₖ quadratic.
	type terms struct{ a, b, aa, ab, bb float64 }
	const neuron = 1 // Its field is the odd one of the first pair.
	n := len(c.weights)
	var all []terms
	weighted, firsts := make([]float32, n), first.sweep(n)
	for _, b := range second.sweep(n) {
		vector.MulElem(weighted, b, c.weights)
		for _, a := range firsts {
			all = append(all, terms{
				a:  float64(a[neuron]),
				b:  float64(b[neuron]),
				ab: vector.Dot(a, weighted),
				bb: vector.Dot(b, weighted),
			})
		}
	}
	for k, a := range firsts {
		vector.MulElem(weighted, a, c.weights)
		for i, aa := k, vector.Dot(a, weighted); i < len(all); i += len(firsts) {
			all[i].aa = aa
		}
	}
	return func(p, q float64) (mean float64) {
		for _, t := range all {
			l := p*t.a + q*t.b
			mean += l * l / (max(p*p*t.aa+2*p*q*t.ab+q*q*t.bb, 0) + c.constant)
		}
		return mean / float64(len(all))
	}
}
