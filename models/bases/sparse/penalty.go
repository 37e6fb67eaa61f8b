package sparse

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/interp"

	"peel/models/numeric/vector"
)

// Penalty is the cost λ·Σ|c|ᵖ of coefficients, for p above 0 and up to 2.
// Coefficients become exactly zero only for p ≤ 1, and p = 2 is not sparse at all.
type Penalty struct {
	Lambda float64
	P      float64
}

// Cost returns λ·Σ|c|ᵖ.
func (p Penalty) Cost(c []float32) (cost float64) {
	var buffer [2048]float32
	for lo := 0; lo < len(c); lo += len(buffer) {
		powers := buffer[:min(len(buffer), len(c)-lo)]
		vector.Abs(powers, c[lo:])
		if p.P != 1 {
			// |c|ᵖ = exp(p·ln|c|)
			vector.Clamp(powers, powers, 1e-15, math.MaxFloat32)
			vector.Log(powers, powers)
			vector.Scale(powers, powers, float32(p.P))
			vector.Exp(powers, powers)
		}
		cost += vector.Sum(powers)
	}
	return p.Lambda * cost
}

// Shrinkage returns the function that replaces each v by the c that minimises
// ½(c − v)² + τ·|c|ᵖ.
func Shrinkage(tau, p float64) func(v []float32) {
	switch p {
	case 1:
		return func(v []float32) { vector.SoftThreshold(v, v, float32(tau)) }
	case 2:
		return func(v []float32) { vector.Scale(v, v, float32(1/(1+2*tau))) }
	}
	return tabulateShrinkage(tau, p).apply
}

// shrinkTable holds |c| at |v| = threshold + (i/knotsPerRoot)², so that its
// knots are closest where the curve bends. Below the threshold c is zero.
type shrinkTable struct {
	threshold float32
	shrunk    [tableSize]float32
}

const (
	// tableSize is a power of two, so that a mask can replace the bounds check.
	tableSize    = 1024
	knotsPerRoot = 64
)

// tabulateShrinkage inverts |v| = c + τ·p·c^(p−1), where the derivative is zero.
func tabulateShrinkage(tau, p float64) *shrinkTable {
	const (
		knots = 400
		least = 1e-6
		most  = 300
	)
	first := 0.0
	if p < 1 {
		first = math.Pow(2*tau*(1-p), 1/(2-p)) // Any smaller c costs more than zero does.
	}
	c := floats.LogSpan(make([]float64, knots), least, most)
	c[0] = 0
	v := make([]float64, knots)
	for i := range c {
		c[i] += first
		v[i] = c[i] + tau*p*math.Pow(c[i], p-1)
	}
	var inverse interp.PiecewiseLinear
	_ = inverse.Fit(v, c) // It always returns nil.
	table := &shrinkTable{threshold: float32(v[0])}
	for i := range table.shrunk {
		excess := float64(i*i) / (knotsPerRoot * knotsPerRoot)
		table.shrunk[i] = float32(inverse.Predict(v[0] + excess))
	}
	return table
}

// apply has no branches, because signs and zeros come in no predictable order.
func (t *shrinkTable) apply(v []float32) {
	const (
		signBit = 1 << 31
		mask    = tableSize - 1
		scale   = knotsPerRoot * knotsPerRoot
		last    = tableSize - 2
	)
	var places, excesses [512]float32
	for len(v) > 0 {
		n := min(len(v), len(places))
		// A value's place in the table is knotsPerRoot·√(|v| − threshold).
		excess := excesses[:n]
		vector.Abs(excess, v)
		vector.Affine(excess, excess, scale, -scale*t.threshold)
		place := places[:n]
		vector.Clamp(place, excess, 0, last*last)
		vector.Sqrt(place, place)

		for i, at := range place {
			knot := int32(at)
			low := t.shrunk[knot&mask]
			high := t.shrunk[(knot+1)&mask]
			size := math.Float32bits(low + (at-float32(knot))*(high-low))
			sign := math.Float32bits(v[i]) & signBit
			// below is all ones if the excess is negative, and otherwise zero.
			below := uint32(int32(math.Float32bits(excess[i])) >> 31)
			v[i] = math.Float32frombits((size | sign) &^ below)
		}
		v = v[n:]
	}
}
