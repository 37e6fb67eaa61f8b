// Package divnorm is divisive normalization (Schwartz and Simoncelli 2001). A
// filter's response L is modelled as Gaussian, with a variance
//
//	v = Σ wₖ·xₖ + σ²
//
// that is predicted by the squared responses xₖ of its neighbours. Dividing by
// it removes their dependency, and R = L²/v behaves like a neuron in V1.
package divnorm

import (
	"slices"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

// Model predicts a variance from non-negative features.
type Model struct {
	Weights []float64
	// Constant is σ².
	Constant float64
}

// Uniform returns a model whose weights are all the same, to start a fit from.
func Uniform(features int, weight, constant float64) Model {
	return Model{
		Weights:  slices.Repeat([]float64{weight}, features),
		Constant: constant,
	}
}

// chunk is how many samples are worked on at once, so that they stay in cache.
const chunk = 2048

// Variances returns v for each column of features, which has a row per weight.
func (m Model) Variances(features matrix.Matrix) []float32 {
	v := make([]float32, features.Cols)
	parallel.Ranges(len(v), chunk, func(lo, hi int) { m.predict(v[lo:hi], features, lo) })
	return v
}

// predict fills v, which must be zero, for the columns from first on.
func (m Model) predict(v []float32, features matrix.Matrix, first int) {
	vector.Affine(v, v, 1, float32(m.Constant))
	weights := make([]float32, len(m.Weights))
	for k, w := range m.Weights {
		weights[k] = float32(w)
	}
	vector.AddRuns(v, features.Data[first:], weights, features.Stride)
}
