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

// The multiplier z has a flat prior on ln z = −20.5, −18.5 … 3.5.
const (
	multipliers       = 13
	lowestMultiplier  = -20.5
	multiplierSpacing = 2
)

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

	// Whiten the noise.
	var cholesky mat.Cholesky
	var root, whiten mat.TriDense
	ok := cholesky.Factorize(noise)
	if !ok {
		return mixture{}, errCovariance
	}
	cholesky.LTo(&root)
	if err := whiten.InverseTri(&root); err != nil {
		return mixture{}, errCovariance
	}

	// Then turn to the signal's principal axes, which leaves the noise white.
	var whitened, vectors, rotate, restore mat.Dense
	var eigen mat.EigenSym
	whitened.Product(&whiten, observed, whiten.T())
	symmetric := mat.NewSymDense(neighbours, whitened.RawMatrix().Data)
	ok = eigen.Factorize(symmetric, true)
	if !ok {
		return mixture{}, errCovariance
	}
	eigen.VectorsTo(&vectors)
	rotate.Mul(vectors.T(), &whiten)
	restore.Mul(&root, &vectors)

	m := mixture{
		rotate:   matrix.FromDense(&rotate),
		evidence: matrix.New(multipliers, neighbours+1),
		gains:    matrix.New(neighbours+1, multipliers),
	}
	values := eigen.Values(nil)
	variance := func(z, k int) float64 {
		multiplier := math.Exp(lowestMultiplier + multiplierSpacing*float64(z))
		lambda := max(values[k]-1, leastVariance) // The noise has variance 1.
		return multiplier * lambda
	}
	for z := range multipliers {
		// Measured from the largest z, no log-likelihood exceeds ½·Σ ln(zλ + 1).
		// Centring that range keeps the weights in float32 with no search for the maximum.
		var constant float64
		for k := range neighbours {
			own := variance(z, k) + 1
			largest := variance(multipliers-1, k) + 1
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
func (m mixture) apply(ctx context.Context, f family) plane.Plane {
	// A run's scratch stays in the first-level cache. The bounds on a log weight
	// keep products clear of overflow and of slow denormal numbers.
	const (
		run         = 256
		leastWeight = -55
		mostWeight  = 70
	)
	estimate := plane.New(f.band.W, f.band.H)
	n := len(estimate.Pix)
	parallel.Ranges(n, 64*run, func(lo, hi int) {
		y := matrix.New(neighbours, run)
		v := matrix.New(neighbours, run)
		weights := matrix.New(multipliers, run)
		squares := matrix.New(neighbours+1, run)
		gains := matrix.New(neighbours+1, run)
		ones := squares.Row(neighbours)
		vector.Affine(ones, ones, 0, 1)
		for ; lo < hi && ctx.Err() == nil; lo += run {
			for k := range neighbours {
				sequence, offset := f.member(k)
				row := y.Row(k)
				copied := copy(row, sequence[(lo+n+offset)%n:])
				copy(row[copied:], sequence) // what wraps around
			}
			matrix.Mul(v, m.rotate, y)

			// Weigh each z by its likelihood.
			vector.MulElem(squares.Data[:len(v.Data)], v.Data, v.Data)
			matrix.Mul(weights, m.evidence, squares)
			vector.Clamp(weights.Data, weights.Data, leastWeight, mostWeight)
			vector.Exp(weights.Data, weights.Data)

			// Average the Wiener estimates. The last row of gains is the sum of the weights.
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
