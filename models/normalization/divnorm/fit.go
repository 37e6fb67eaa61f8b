package divnorm

import (
	"context"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
)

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
	n := float64(len(s.Squares))
	v := m.Variances(s.Features)
	ratios := make([]float32, len(s.Squares))
	vector.Div(ratios, s.Squares, v)
	meanRatio = vector.Sum(ratios) / n
	vector.Log(v, v)
	meanLog := vector.Sum(v) / n
	return (meanLog + meanRatio) / 2, meanRatio
}

// Fit returns m after a number of steps. Its weights and constant must be positive.
// The update has no rate to set.
func (s Samples) Fit(ctx context.Context, m Model, steps int) (Model, error) {
	for i := 0; i < steps && ctx.Err() == nil; i++ {
		m = s.Step(m)
	}
	return m, ctx.Err()
}

// Step returns m after one multiplicative update towards maximum likelihood,
//
//	wₖ ← wₖ · Σ(xₖ·y/v²) / Σ(xₖ/v),
//
// with σ² as the weight of a feature that is always 1. Weights stay positive.
func (s Samples) Step(m Model) Model {
	n := len(s.Squares)
	byChunk := make([][]pull, (n+chunk-1)/chunk)
	parallel.Ranges(n, 4*chunk, func(start, end int) {
		scratch := make([]float32, 3*chunk)
		for lo := start; lo < end; lo += chunk {
			hi := min(lo+chunk, end)
			byChunk[lo/chunk] = s.pulls(m, lo, hi, scratch)
		}
	})

	// Adding the chunks in order keeps rounding the same on any number of cores.
	weights := len(m.Weights)
	totals := make([]pull, weights+1)
	for _, pulls := range byChunk {
		for k, p := range pulls {
			totals[k].up += p.up
			totals[k].down += p.down
		}
	}
	next := Model{
		Weights:  make([]float64, weights),
		Constant: totals[weights].apply(m.Constant),
	}
	for k, w := range m.Weights {
		next.Weights[k] = totals[k].apply(w)
	}
	return next
}

// pull holds the two sums in one weight's update.
type pull struct {
	up   float64 // Σ x·y/v²
	down float64 // Σ x/v
}

// pulls returns the pull of samples lo to hi on each weight, and last on σ².
func (s Samples) pulls(m Model, lo, hi int, scratch []float32) []pull {
	size := hi - lo
	v := scratch[:size]
	inverse := scratch[chunk:][:size]  // 1/v
	excess := scratch[2*chunk:][:size] // y/v²

	clear(v)
	vector.Affine(inverse, v, 1, 1)
	m.predict(v, s.Features, lo)
	vector.Div(inverse, inverse, v)
	vector.MulElem(excess, s.Squares[lo:], inverse)
	vector.MulElem(excess, excess, inverse)

	pulls := make([]pull, 0, len(m.Weights)+1)
	for k := range m.Weights {
		x := s.Features.Row(k)[lo:hi]
		pulls = append(pulls, pull{up: vector.Dot(x, excess), down: vector.Dot(x, inverse)})
	}
	return append(pulls, pull{up: vector.Sum(excess), down: vector.Sum(inverse)})
}

// apply returns the updated weight.
func (p pull) apply(weight float64) float64 {
	// Smaller weights would overflow 1/v², and slow float32 arithmetic down.
	const least = 1e-14
	if p.down == 0 {
		return least
	}
	return max(weight*p.up/p.down, least)
}
