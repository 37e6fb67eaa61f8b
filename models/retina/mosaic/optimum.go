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
	a := Allocation{Power: make([]float64, len(c.Variances))}
	// spend returns the shares of the two budgets that a water level uses.
	spend := func(t, level float64) (power, weight float64) {
		for i, signal := range c.Variances {
			total := signal + c.ConeNoise
			a.Power[i] = waterfill.Power(signal/c.ConeNoise, level/(1-t+t/total))
			power, weight = power+a.Power[i], weight+a.Power[i]/total
		}
		return power / (c.Power * float64(len(c.Variances))), weight / c.Weight
	}
	powerIsScarcer := func(t float64) bool {
		power, weight := spend(t, waterfill.Level(func(level float64) bool {
			power, weight := spend(t, level)
			return max(power, weight) > 1
		}))
		return power >= weight
	}
	if !powerIsScarcer(0) {
		powerIsScarcer(curve.Bisect(0, 1, 36, powerIsScarcer))
	}
	for i, p := range a.Power {
		a.Bits += waterfill.Bits(c.Variances[i]/c.ConeNoise, p)
		if p > 0 {
			a.Used = i + 1
		}
	}
	return a
}

// Optimum returns one optimal code, ΩQᵀ: each row is a mode times its gain. The
// rows of unused modes are left out. PᵀΩQᵀ is as good for every P with orthonormal rows.
func (c Circuit) Optimum(a Allocation) matrix.Matrix {
	w := matrix.New(a.Used, ConeCount)
	for i := range w.Rows {
		vector.Scale(w.Row(i), c.modes.Row(i), float32(math.Sqrt(a.Power[i]/(c.Variances[i]+c.ConeNoise))))
	}
	return w
}

// Closest returns the rotation of code that is nearest to target. This is the
// orthogonal Procrustes problem: P = UVᵀ, where code·targetᵀ = UΣVᵀ.
func Closest(code, target matrix.Matrix) matrix.Matrix {
	return matrix.Product(orthogonal.Nearest(matrix.Product(code, target.T())).T(), code)
}

// Rotate mixes the cells of w by an orthogonal matrix, which changes neither the
// information nor the budgets. amount runs from 0, no change, to 1, a typical
// random rotation: one that turns random planes by angles spread evenly up to 180°.
func (p *Patch) Rotate(w matrix.Matrix, amount float64) matrix.Matrix {
	const pairs = CellCount / 2
	turned := p.planes.Clone()
	for k := range pairs {
		sin, cos := math.Sincos(amount * math.Pi * (float64(k) + 0.5) / pairs)
		for i, across := range []float64{sin, -sin} {
			row := turned.Row(2*k + i)
			vector.Scale(row, row, float32(cos))
			vector.AddScaled(row, p.planes.Row(2*k+1-i), float32(across))
		}
	}
	return matrix.Product(matrix.Product(p.planes.T(), turned), w)
}
