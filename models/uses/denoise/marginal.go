package denoise

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/curve"
	"peel/models/numeric/parallel"
	"peel/models/statistics/gengauss"
	"peel/models/statistics/stats"
)

// The posterior mean is tabulated for y from 0 to tableReach noise deviations.
const (
	tableReach   = 32
	tableDensity = 4 // entries per deviation
	tableSize    = tableReach*tableDensity + 1
)

// quadrature integrates over the clean value x, in noise deviations. Its nodes
// are ln(1 + eᵗ) for evenly spaced t: dense at zero, where a sparse prior has
// its cusp, and even further out.
type quadrature struct {
	nodes  []float64
	widths []float64
	// likelihood holds p(y|x) + p(y|−x) for each table entry and node.
	likelihood *mat.Dense
	// moment holds x·p(y|x) − x·p(y|−x).
	moment *mat.Dense
}

var posteriorQuadrature = sync.OnceValue(func() (q quadrature) {
	for t := -16.0; t < tableReach+8; t += 0.5 {
		node := math.Log1p(math.Exp(t))
		width := 1 / (1 + math.Exp(-t)) // the node's derivative by t
		q.nodes = append(q.nodes, node)
		q.widths = append(q.widths, width)
	}
	q.likelihood = mat.NewDense(tableSize, len(q.nodes), nil)
	q.moment = mat.NewDense(tableSize, len(q.nodes), nil)
	for i := range tableSize {
		y := float64(i) / tableDensity
		for k, x := range q.nodes {
			same := math.Exp(-(y - x) * (y - x) / 2)
			opposite := math.Exp(-(y + x) * (y + x) / 2)
			q.likelihood.Set(i, k, same+opposite)
			q.moment.Set(i, k, x*(same-opposite))
		}
	}
	return q
})

// Shrinkage is the posterior mean of a coefficient x from y = x + noise, under
// the prior exp(−|x/s|ᵖ) (Simoncelli & Adelson 1996).
type Shrinkage struct {
	Prior  gengauss.Distribution
	Signal float64 // the variance of x
	Noise  float64 // the variance of the noise

	table [tableSize]float32
}

// FitShrinkage finds the prior whose variance and kurtosis, with the noise
// added, are those of y.
func FitShrinkage(y []float32, noise float64) *Shrinkage {
	const (
		leastSignal   = 0.01
		leastExponent = 0.4
	)
	m := stats.Describe(y)
	signal := max(m.Variance-noise, leastSignal*noise)
	// E y⁴ = E x⁴ + 6·signal·noise + 3·noise².
	fourthMoment := m.Kurtosis*m.Variance*m.Variance - 6*signal*noise - 3*noise*noise
	kurtosis := fourthMoment / (signal * signal)

	p := gengauss.ExponentFor(kurtosis)
	p = min(max(p, leastExponent), 2)
	s := &Shrinkage{Prior: gengauss.WithVariance(p, signal), Signal: signal, Noise: noise}
	s.tabulate()
	return s
}

func (s *Shrinkage) tabulate() {
	q := posteriorQuadrature()
	deviation := math.Sqrt(s.Noise)
	prior := mat.NewVecDense(len(q.nodes), nil)
	for k, x := range q.nodes {
		prior.SetVec(k, q.widths[k]*s.Prior.Density(x*deviation))
	}
	var evidence, moment mat.VecDense
	evidence.MulVec(q.likelihood, prior)
	moment.MulVec(q.moment, prior)
	for i := range s.table {
		s.table[i] = float32(deviation * moment.AtVec(i) / evidence.AtVec(i))
	}
}

// Apply sets dst to the estimate for each y. Beyond the table it goes on in a straight line.
func (s *Shrinkage) Apply(dst, y []float32) {
	scale := float32(tableDensity / math.Sqrt(s.Noise))
	parallel.Ranges(len(dst), 1<<15, func(lo, hi int) {
		const signBit = 1 << 31
		for i, v := range y[lo:hi] {
			// The table is for positive y. Moving the sign bit across needs no branch.
			bits := math.Float32bits(v)
			sign := bits & signBit
			size := math.Float32frombits(bits &^ signBit)
			shrunk := curve.At(s.table[:], size*scale)
			dst[lo+i] = math.Float32frombits(math.Float32bits(shrunk) | sign)
		}
	})
}
