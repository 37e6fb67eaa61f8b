package divnorm

import (
	"context"

	"gonum.org/v1/gonum/floats"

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
	weights := len(m.Weights)
	byChunk := make([]pulls, (n+chunk-1)/chunk)
	parallel.Ranges(n, chunk, func(lo, hi int) { byChunk[lo/chunk] = s.pulls(m, lo, hi) })

	// Adding the chunks in order keeps rounding the same on any number of cores.
	total := newPulls(weights)
	for _, p := range byChunk {
		floats.Add(total.up, p.up)
		floats.Add(total.down, p.down)
	}
	next := Model{
		Weights:  make([]float64, weights),
		Constant: total.apply(weights, m.Constant),
	}
	for k, w := range m.Weights {
		next.Weights[k] = total.apply(k, w)
	}
	return next
}

// pulls holds the two sums in the update of each weight, and last in that of σ².
type pulls struct {
	up   []float64 // Σ x·y/v²
	down []float64 // Σ x/v
}

func newPulls(weights int) pulls {
	return pulls{up: make([]float64, weights+1), down: make([]float64, weights+1)}
}

// pulls returns those of samples lo to hi, which are at most a chunk.
func (s Samples) pulls(m Model, lo, hi int) pulls {
	var room [2][chunk]float32
	inverse := room[0][:hi-lo] // 1/v
	excess := room[1][:hi-lo]  // y/v²
	m.predict(inverse, s.Features, lo)
	vector.Affine(excess, excess, 0, 1)
	vector.Div(inverse, excess, inverse)
	vector.MulElem(excess, s.Squares[lo:], inverse)
	vector.MulElem(excess, excess, inverse)

	weights := len(m.Weights)
	p := newPulls(weights)
	vector.DotRuns(p.up[:weights], excess, s.Features.Data[lo:], s.Features.Stride)
	vector.DotRuns(p.down[:weights], inverse, s.Features.Data[lo:], s.Features.Stride)
	p.up[weights] = vector.Sum(excess)
	p.down[weights] = vector.Sum(inverse)
	return p
}

// apply returns the k-th weight, updated.
func (p pulls) apply(k int, weight float64) float64 {
	// Smaller weights would overflow 1/v², and slow float32 arithmetic down.
	const least = 1e-14
	if p.down[k] == 0 {
		return least
	}
	return max(weight*p.up[k]/p.down[k], least)
}
