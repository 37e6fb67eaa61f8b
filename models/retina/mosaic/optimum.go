package mosaic

import (
	"math"

	"peel/models/numeric/curve"
	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/retina/waterfill"
	"peel/models/statistics/orthogonal"
)

// Allocation is the optimum's use of each mode.
type Allocation struct {
	// Power is each mode's response variance p. Its squared weight is p/(ℓ + ν).
	Power []float64
	Bits  float64
	// Used counts the modes that get any power, which are the first ones.
	Used int
}

// Allocate water-fills modes of variance ℓ under both budgets. A unit of power in
// a mode costs 1 − t + t/(ℓ + ν), and t rises until weight is no scarcer than power.
func (c Circuit) Allocate() Allocation {
	const halvings = 36
	a := Allocation{Power: make([]float64, len(c.Variances))}
	powerIsScarcer := func(t float64) bool {
		power, weight := c.fill(a.Power, t)
		return power >= weight
	}
	power, weight := c.fill(a.Power, 0)
	if power < weight {
		t := curve.Bisect(0, 1, halvings, powerIsScarcer)
		c.fill(a.Power, t)
	}
	for i, p := range a.Power {
		a.Bits += waterfill.Bits(c.Variances[i]/c.ConeNoise, p)
		if p > 0 {
			a.Used = i + 1
		}
	}
	return a
}

// fill is spend at the highest water level that both budgets allow.
func (c Circuit) fill(dst []float64, t float64) (power, weight float64) {
	level := waterfill.Level(func(level float64) bool {
		power, weight := c.spend(dst, t, level)
		return max(power, weight) > 1
	})
	return c.spend(dst, t, level)
}

// spend sets dst to each mode's power at a water level, and returns the shares
// of the two budgets that this uses.
func (c Circuit) spend(dst []float64, t, level float64) (power, weight float64) {
	for i, signal := range c.Variances {
		total := signal + c.ConeNoise
		price := 1 - t + t/total
		dst[i] = waterfill.Power(signal/c.ConeNoise, level/price)
		power += dst[i]
		weight += dst[i] / total
	}
	powerBudget := c.Power * float64(len(c.Variances))
	return power / powerBudget, weight / c.Weight
}

// Optimum returns one optimal code, ΩQᵀ: each row is a mode times its gain. The
// rows of unused modes are left out. PᵀΩQᵀ is as good for every P with orthonormal rows.
func (c Circuit) Optimum(a Allocation) matrix.Matrix {
	w := matrix.New(a.Used, ConeCount)
	for i := range w.Rows {
		gain := math.Sqrt(a.Power[i] / (c.Variances[i] + c.ConeNoise))
		vector.Scale(w.Row(i), c.modes.Row(i), float32(gain))
	}
	return w
}

// Closest returns the rotation of code that is nearest to target. This is the
// orthogonal Procrustes problem: P = UVᵀ, where code·targetᵀ = UΣVᵀ.
func Closest(code, target matrix.Matrix) matrix.Matrix {
	overlap := matrix.Product(code, target.T())
	rotation := orthogonal.Nearest(overlap)
	return matrix.Product(rotation.T(), code)
}

// Rotate mixes the cells of w by an orthogonal matrix, which changes neither the
// information nor the budgets. amount runs from 0, no change, to 1, a typical
// random rotation: one that turns random planes by angles spread evenly up to 180°.
func (p *Patch) Rotate(w matrix.Matrix, amount float64) matrix.Matrix {
	const pairs = CellCount / 2
	turned := p.planes.Clone()
	for k := range pairs {
		angle := amount * math.Pi * (float64(k) + 0.5) / pairs
		sin, cos := math.Sincos(angle)

		first := turned.Row(2 * k)
		vector.Scale(first, first, float32(cos))
		vector.AddScaled(first, p.planes.Row(2*k+1), float32(sin))

		second := turned.Row(2*k + 1)
		vector.Scale(second, second, float32(cos))
		vector.AddScaled(second, p.planes.Row(2*k), float32(-sin))
	}
	rotation := matrix.Product(p.planes.T(), turned)
	return matrix.Product(rotation, w)
}
