package mosaic

import (
	"math"

	"peel/models/numeric/matrix"
	"peel/models/numeric/vector"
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
		cell := w.Row(i)
		vector.Scale(cell, cell, float32(1/vector.Sum(cell)))
	}
	vector.AddScaled(w.Data, c.surrounds.Data, float32(-surround))

	driven := c.driven(w)
	for _, t := range Types {
		for i := t.First; i < t.First+t.Count; i++ {
			cell := w.Row(i)
			power := vector.Dot(cell, driven.Row(i))
			gain := math.Sqrt(c.Power / power)
			vector.Scale(cell, cell, t.Sign*float32(gain))
		}
	}
	return w
}

// Unstructured returns independent Gaussian weights, as large as both budgets allow.
func (c Circuit) Unstructured() matrix.Matrix {
	w := c.noise.Clone()
	power := vector.Dot(w.Data, c.driven(w).Data) / CellCount
	room := min(c.Power/power, c.Weight/SquaredWeight(w))
	vector.Scale(w.Data, w.Data, float32(math.Sqrt(room)))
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
