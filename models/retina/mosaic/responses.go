package mosaic

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/statistics/pca"
)

// Responses holds the covariances of the cells' responses, and of the noise in them.
type Responses struct {
	total *mat.SymDense
	noise *mat.SymDense
}

// Respond returns the covariances W(C + ν)Wᵀ + 1 and νWWᵀ + 1.
func (c Circuit) Respond(w matrix.Matrix) Responses {
	withOutputNoise := func(scale float64, left matrix.Matrix) *mat.SymDense {
		sum := matrix.Identity(w.Rows)
		matrix.Gemm(sum, float32(scale), left, w.T(), 1)
		return pca.Symmetric(sum)
	}
	return Responses{
		total: withOutputNoise(1, c.driven(w)),
		noise: withOutputNoise(c.ConeNoise, w),
	}
}

// Bits returns the information about the scene in all the responses together:
//
//	I = ½·log₂(|total| / |noise|)
func (r Responses) Bits() float64 {
	return (logDeterminant(r.total) - logDeterminant(r.noise)) / (2 * math.Ln2)
}

// logDeterminant returns ln|a|, or NaN if a is not positive definite.
func logDeterminant(a *mat.SymDense) float64 {
	var factor mat.Cholesky
	positive := factor.Factorize(a)
	if !positive {
		return math.NaN()
	}
	return factor.LogDet()
}

// Shared returns the redundancy of two cells, (I₁ + I₂ − I₁₂)/min(I₁, I₂): the
// share of the weaker one's information that the other also has.
func (r Responses) Shared(i, j int) float64 {
	determinant := func(a *mat.SymDense) float64 {
		return a.At(i, i)*a.At(j, j) - a.At(i, j)*a.At(i, j)
	}
	first := math.Log(r.total.At(i, i) / r.noise.At(i, i))
	second := math.Log(r.total.At(j, j) / r.noise.At(j, j))
	both := math.Log(determinant(r.total) / determinant(r.noise))
	return (first + second - both) / min(first, second)
}

// Redundancy averages what each cell shares with its nearest neighbour of the same type.
func (p *Patch) Redundancy(r Responses) (mean float64) {
	for _, t := range Types {
		for i := t.First; i < t.First+t.Count; i++ {
			neighbour := p.Nearest(t, p.Cells[i])
			mean += r.Shared(i, neighbour) / CellCount
		}
	}
	return mean
}
