package mosaic

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
	"peel/models/statistics/pca"
)

// Circuit is a patch with its noise and its budgets.
type Circuit struct {
	*Patch
	// ConeNoise is ν, as a share of a cone's signal variance.
	ConeNoise float64
	// Power bounds the cells' mean response variance, wᵀ(C + ν)w.
	Power float64
	// Weight bounds the sum of all squared weights. It may be infinite.
	Weight float64
}

// Synthetic returns centre-surround cells that each use all of Power. A centre
// is a Gaussian whose weights are multiplied by exp(scatter·normal); the surround
// is twice as wide, and sums to the given share of it.
func (c Circuit) Synthetic(surround, scatter float64) matrix.Matrix {
	w := matrix.New(CellCount, ConeCount)
	vector.Scale(w.Data, c.scatter.Data, float32(scatter))
	vector.Exp(w.Data, w.Data)
	vector.MulElem(w.Data, w.Data, c.centres.Data)
	for i := range w.Rows {
		vector.Scale(w.Row(i), w.Row(i), float32(1/vector.Sum(w.Row(i))))
	}
	vector.AddScaled(w.Data, c.surrounds.Data, float32(-surround))
	driven := c.driven(w)
	for _, t := range Types {
		for i := t.First; i < t.First+t.Count; i++ {
			vector.Scale(w.Row(i), w.Row(i), t.Sign*float32(math.Sqrt(c.Power/vector.Dot(w.Row(i), driven.Row(i)))))
		}
	}
	return w
}

// Unstructured returns independent Gaussian weights, as large as both budgets allow.
func (c Circuit) Unstructured() matrix.Matrix {
	w := c.noise.Clone()
	power := vector.Dot(w.Data, c.driven(w).Data) / CellCount
	vector.Scale(w.Data, w.Data, float32(math.Sqrt(min(c.Power/power, c.Weight/SquaredWeight(w)))))
	return w
}

// driven returns W(C + ν).
func (c Circuit) driven(w matrix.Matrix) matrix.Matrix {
	product := w.Clone()
	matrix.Gemm(product, 1, w, c.covariance, float32(c.ConeNoise))
	return product
}

// SquaredWeight returns the synaptic cost of a code, ΣW².
func SquaredWeight(w matrix.Matrix) float64 { return vector.Dot(w.Data, w.Data) }

// Explained returns the share of one code's variance that a multiple of another
// accounts for: the squared cosine between them.
func Explained(a, b matrix.Matrix) float64 {
	dot := vector.Dot(a.Data, b.Data)
	return dot * dot / (SquaredWeight(a) * SquaredWeight(b))
}

// Responses holds the covariances of the cells' responses, and of the noise in them.
type Responses struct{ total, noise *mat.SymDense }

// Respond returns the covariances W(C + ν)Wᵀ + 1 and νWWᵀ + 1.
func (c Circuit) Respond(w matrix.Matrix) Responses {
	withOutputNoise := func(scale float64, left matrix.Matrix) *mat.SymDense {
		sum := matrix.Identity(w.Rows)
		matrix.Gemm(sum, float32(scale), left, w.T(), 1)
		return pca.Symmetric(sum)
	}
	return Responses{withOutputNoise(1, c.driven(w)), withOutputNoise(c.ConeNoise, w)}
}

// Bits returns the information about the scene in all the responses together:
//
//	I = ½·log₂(|total| / |noise|)
func (r Responses) Bits() float64 {
	logDet := func(a *mat.SymDense) float64 {
		var factor mat.Cholesky
		if !factor.Factorize(a) {
			return math.NaN()
		}
		return factor.LogDet()
	}
	return (logDet(r.total) - logDet(r.noise)) / (2 * math.Ln2)
}

// Shared returns the redundancy of two cells, (I₁ + I₂ − I₁₂)/min(I₁, I₂): the
// share of the weaker one's information that the other also has.
func (r Responses) Shared(i, j int) float64 {
	alone := func(i int) float64 { return math.Log(r.total.At(i, i) / r.noise.At(i, i)) }
	det := func(a *mat.SymDense) float64 { return a.At(i, i)*a.At(j, j) - a.At(i, j)*a.At(i, j) }
	first, second := alone(i), alone(j)
	return (first + second - math.Log(det(r.total)/det(r.noise))) / min(first, second)
}

// Redundancy averages what each cell shares with its nearest neighbour of the same type.
func (p *Patch) Redundancy(r Responses) (mean float64) {
	for _, t := range Types {
		for i := t.First; i < t.First+t.Count; i++ {
			mean += r.Shared(i, p.Nearest(t, p.Cells[i])) / CellCount
		}
	}
	return mean
}
