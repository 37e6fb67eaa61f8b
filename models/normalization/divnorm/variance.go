// Package divnorm is divisive normalization (Schwartz and Simoncelli 2001). A
// filter's response L is modelled as Gaussian, with a variance
//
//	v = Σ wₖ·xₖ + σ²
//
// that is predicted by the squared responses xₖ of its neighbours. Dividing by
// it removes their dependency, and R = L²/v behaves like a neuron in V1.
package divnorm

import (
	"context"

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
	m := Model{make([]float64, features), constant}
	for k := range m.Weights {
		m.Weights[k] = weight
	}
	return m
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
	for k, w := range m.Weights {
		vector.AddScaled(v, features.Row(k)[first:], float32(w))
	}
}

// Samples are what a Model is fitted to.
type Samples struct {
	// Features has a row for each weight and a column for each sample.
	Features matrix.Matrix
	// Squares holds y, each sample's squared response.
	Squares []float32
}

// Cost returns J = ½·mean(ln v + y/v), the negative log likelihood per sample
// less ½·ln 2π, and mean(y/v), which is 1 at the optimum.
func (s Samples) Cost(m Model) (cost, meanRatio float64) {
	v, ratios, n := m.Variances(s.Features), make([]float32, len(s.Squares)), float64(len(s.Squares))
	vector.Div(ratios, s.Squares, v)
	vector.Log(v, v)
	meanRatio = vector.Sum(ratios) / n
	return (vector.Sum(v)/n + meanRatio) / 2, meanRatio
}

// Step returns m after one multiplicative update towards maximum likelihood,
//
//	wₖ ← wₖ · Σ(xₖ·y/v²) / Σ(xₖ/v),
//
// with σ² as the weight of a feature that is always 1. Weights stay positive.
func (s Samples) Step(m Model) Model {
	type pull struct{ up, down float64 }
	n, last := len(s.Squares), len(m.Weights)
	pulls := make([][]pull, (n+chunk-1)/chunk)
	parallel.Ranges(n, 4*chunk, func(start, end int) {
		buffer := make([]float32, 3*chunk)
		for lo := start; lo < end; lo += chunk {
			size := min(chunk, end-lo)
			v, inverse, excess := buffer[:size], buffer[chunk:][:size], buffer[2*chunk:][:size]
			clear(v)
			vector.Affine(inverse, v, 1, 1)
			m.predict(v, s.Features, lo)
			vector.Div(inverse, inverse, v)
			vector.MulElem(excess, s.Squares[lo:], inverse)
			vector.MulElem(excess, excess, inverse)
			own := make([]pull, last+1)
			for k := range last {
				x := s.Features.Row(k)[lo:][:size]
				own[k] = pull{vector.Dot(x, excess), vector.Dot(x, inverse)}
			}
			own[last], pulls[lo/chunk] = pull{vector.Sum(excess), vector.Sum(inverse)}, own
		}
	})
	update := func(k int, w float64) float64 {
		// Smaller weights would overflow 1/v², and slow float32 arithmetic down.
		const least = 1e-14
		var total pull
		for _, own := range pulls {
			total.up, total.down = total.up+own[k].up, total.down+own[k].down
		}
		if total.down == 0 {
			return least
		}
		return max(w*total.up/total.down, least)
	}
	next := Model{make([]float64, last), update(last, m.Constant)}
	for k, w := range m.Weights {
		next.Weights[k] = update(k, w)
	}
	return next
}

// Fit returns m after a number of steps. Its weights and constant must be positive.
func (s Samples) Fit(ctx context.Context, m Model, steps int) (Model, error) {
	for i := 0; i < steps && ctx.Err() == nil; i++ {
		m = s.Step(m)
	}
	return m, ctx.Err()
}
