package denoise

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

// A neighbourhood is 3×3 coefficients, in reading order.
const (
	neighbours = 9
	centre     = neighbours / 2
)

// The multiplier z has a flat prior on ln z = −20.5, −18.5 … 3.5.
const (
	multipliers       = 13
	lowestMultiplier  = -20.5
	multiplierSpacing = 2
)

// covariance returns the covariance of a zero-mean band's neighbourhoods, whose
// samples are spacing pixels apart. The band is stationary, so only the offset
// between two neighbours matters; it is read as one circular sequence, which
// keeps the result positive semi-definite.
func covariance(band plane.Plane, spacing int) *mat.SymDense {
	c, n, known := mat.NewSymDense(neighbours, nil), len(band.Pix), map[int]float64{}
	for a := range neighbours {
		for b := a; b < neighbours; b++ {
			lag := spacing * ((b/3-a/3)*band.W + b%3 - a%3)
			if _, ok := known[lag]; !ok {
				known[lag] = (vector.Dot(band.Pix[:n-lag], band.Pix[lag:]) + vector.Dot(band.Pix[n-lag:], band.Pix[:lag])) / float64(n)
			}
			c.SetSym(a, b, known[lag])
		}
	}
	return c
}

// mixture is the Bayes least-squares estimate of a neighbourhood's centre under
// a Gaussian scale mixture, y = √z·u + noise (Portilla, Strela, Wainwright &
// Simoncelli 2003). In coordinates v where the noise is white and u has
// variances λ, it averages one Wiener estimate for each z:
//
//	x̂ = Σ_z p(z|v) · Σ_k m_k·v_k·zλ_k/(zλ_k + 1)
type mixture struct {
	// rotate takes a neighbourhood to v.
	rotate matrix.Matrix
	// evidence takes (v², 1) to ln p(v|z) plus a constant, one row for each z.
	evidence matrix.Matrix
	// gains has m_k·zλ_k/(zλ_k + 1) in row k and column z, then a row of ones.
	gains matrix.Matrix
}

var errCovariance = errors.New("a band's covariance cannot be factored")

// fitMixture takes the covariances of the noisy neighbourhoods and of the noise.
func fitMixture(observed, noise *mat.SymDense) (mixture, error) {
	const leastVariance = 1e-4
	var cholesky mat.Cholesky
	var root, whiten mat.TriDense
	if !cholesky.Factorize(noise) {
		return mixture{}, errCovariance
	}
	cholesky.LTo(&root)
	if whiten.InverseTri(&root) != nil {
		return mixture{}, errCovariance
	}
	var whitened, vectors, rotate, restore mat.Dense
	var eigen mat.EigenSym
	whitened.Product(&whiten, observed, whiten.T())
	if !eigen.Factorize(mat.NewSymDense(neighbours, whitened.RawMatrix().Data), true) {
		return mixture{}, errCovariance
	}
	eigen.VectorsTo(&vectors)
	rotate.Mul(vectors.T(), &whiten)
	restore.Mul(&root, &vectors)

	m := mixture{
		matrix.FromDense(&rotate),
		matrix.New(multipliers, neighbours+1),
		matrix.New(neighbours+1, multipliers),
	}
	values := eigen.Values(nil)
	variance := func(z, k int) float64 {
		return math.Exp(lowestMultiplier+multiplierSpacing*float64(z)) * max(values[k]-1, leastVariance)
	}
	for z := range multipliers {
		// Measured from the largest z, no log-likelihood exceeds ½·Σ ln(zλ + 1).
		// Centring that range keeps the weights in float32 with no search for the maximum.
		var constant float64
		for k := range neighbours {
			own, largest := variance(z, k)+1, variance(multipliers-1, k)+1
			m.evidence.Set(z, k, float32((1/largest-1/own)/2))
			m.gains.Set(k, z, float32(restore.At(centre, k)*(own-1)/own))
			constant += math.Log(largest)/4 - math.Log(own)/2
		}
		m.evidence.Set(z, neighbours, float32(constant))
		m.gains.Set(neighbours, z, 1)
	}
	return m, nil
}

// apply estimates every coefficient of a band, which wraps around at its borders.
func (m mixture) apply(ctx context.Context, band plane.Plane, spacing int) plane.Plane {
	// A run's scratch stays in the first-level cache. The bounds on a log weight
	// keep products clear of overflow and of slow denormal numbers.
	const run, leastWeight, mostWeight = 256, -55, 70
	estimate, n := plane.New(band.W, band.H), len(band.Pix)
	parallel.Ranges(n, 64*run, func(lo, hi int) {
		y, v, weights := matrix.New(neighbours, run), matrix.New(neighbours, run), matrix.New(multipliers, run)
		squares, gains := matrix.New(neighbours+1, run), matrix.New(neighbours+1, run)
		vector.Affine(squares.Row(neighbours), squares.Row(neighbours), 0, 1)
		for ; lo < hi && ctx.Err() == nil; lo += run {
			for k := range neighbours {
				first := (lo + n + spacing*((k/3-1)*band.W+k%3-1)) % n
				copy(y.Row(k)[copy(y.Row(k), band.Pix[first:]):], band.Pix)
			}
			matrix.Mul(v, m.rotate, y)
			vector.MulElem(squares.Data[:len(v.Data)], v.Data, v.Data)
			matrix.Mul(weights, m.evidence, squares)
			vector.Clamp(weights.Data, weights.Data, leastWeight, mostWeight)
			vector.Exp(weights.Data, weights.Data)
			matrix.Mul(gains, m.gains, weights)
			out := estimate.Pix[lo:min(lo+run, hi)]
			for k := range neighbours {
				vector.MulAdd(out, gains.Row(k), v.Row(k))
			}
			vector.Div(out, out, gains.Row(neighbours))
		}
	})
	return estimate
}
