package denoise

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/matrix"
	"peel/models/numeric/parallel"
	"peel/models/numeric/vector"
	"peel/models/signal/plane"
)

const mostMultipliers = 13

// multiplier is a value of z, and its weight in the prior.
type multiplier struct {
	z      float64
	weight float64
}

// multipliersFor returns a flat prior on ln z = −20.5, −18.5 … 3.5, for a signal whose largest variance
// is given. Where z leaves that far below the noise, all that depends on z is linear in it. So those
// values, which are about half, count as their mean.
func multipliersFor(variance float64) []multiplier {
	const (
		lowest  = -20.5
		spacing = 2
		faint   = 0.02
	)
	all := []multiplier{{z: math.Exp(lowest), weight: 1}}
	for i := 1.0; i < mostMultipliers; i++ {
		z := math.Exp(lowest + spacing*i)
		if z*variance < faint {
			all[0].weight++
			all[0].z += (z - all[0].z) / all[0].weight
		} else {
			all = append(all, multiplier{z: z, weight: 1})
		}
	}
	return all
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

	variances := eigen.Values(nil)
	for k, v := range variances {
		variances[k] = max(v-1, leastVariance) // The noise has variance 1.
	}
	return newMixture(matrix.FromDense(&rotate), variances, restore.RawRowView(centre)), nil
}

// newMixture takes λ, and the m that take v back to the neighbourhood's centre.
func newMixture(rotate matrix.Matrix, variances, toCentre []float64) mixture {
	multipliers := multipliersFor(slices.Max(variances))
	m := mixture{
		rotate:   rotate,
		evidence: matrix.New(len(multipliers), neighbours+1),
		gains:    matrix.New(neighbours+1, len(multipliers)),
	}
	largestZ := multipliers[len(multipliers)-1].z
	for i, multiplier := range multipliers {
		// Measured from the largest z, no log-likelihood exceeds ½·Σ ln(zλ + 1).
		// Centring that range keeps the weights in float32 with no search for the maximum.
		constant := math.Log(multiplier.weight)
		for k, lambda := range variances {
			own := multiplier.z*lambda + 1
			largest := largestZ*lambda + 1
			m.evidence.Set(i, k, float32((1/largest-1/own)/2))
			m.gains.Set(k, i, float32(toCentre[k]*(own-1)/own))
			constant += math.Log(largest/(own*own)) / 4
		}
		m.evidence.Set(i, neighbours, float32(constant))
		m.gains.Set(neighbours, i, 1)
	}
	return m
}

// run is how many coefficients are estimated at a time. Their workings stay in the first-level cache.
const run = 256

// workings have a row for each neighbour or each z.
type workings struct {
	y       [neighbours * run]float32
	v       [neighbours * run]float32
	squares [(neighbours + 1) * run]float32
	weights [mostMultipliers * run]float32
}

var spareWorkings = sync.Pool{New: func() any { return new(workings) }}

// apply estimates every coefficient of a band, which wraps around at its borders.
func (m mixture) apply(ctx context.Context, estimate plane.Plane, f family) {
	// These bounds on a log weight keep products clear of overflow and of slow denormal numbers.
	const (
		leastWeight = -55
		mostWeight  = 70
	)
	n := len(estimate.Pix)
	parallel.Ranges(n, 64*run, func(lo, hi int) {
		if ctx.Err() != nil {
			return
		}
		room := spareWorkings.Get().(*workings)
		defer spareWorkings.Put(room)
		y := matrix.View(neighbours, run, room.y[:])
		v := matrix.View(neighbours, run, room.v[:])
		squares := matrix.View(neighbours+1, run, room.squares[:])
		weights := matrix.View(m.evidence.Rows, run, room.weights[:])
		for ; lo < hi; lo += run {
			for k := range neighbours {
				sequence, offset := f.member(k)
				row := y.Row(k)
				copied := copy(row, sequence[(lo+n+offset)%n:])
				copy(row[copied:], sequence) // what wraps around
			}
			matrix.Mul(v, m.rotate, y)

			// Weigh each z by its likelihood.
			vector.MulElem(squares.Data[:len(v.Data)], v.Data, v.Data)
			vector.Affine(squares.Row(neighbours), y.Data, 0, 1)
			matrix.Mul(weights, m.evidence, squares)
			vector.Clamp(weights.Data, weights.Data, leastWeight, mostWeight)
			vector.Exp(weights.Data, weights.Data)

			// Average the Wiener estimates. The last row of gains is the sum of the weights.
			gains := squares
			matrix.Mul(gains, m.gains, weights)
			out := estimate.Pix[lo:min(lo+run, hi)]
			vector.MulElem(out, gains.Row(0), v.Row(0))
			for k := 1; k < neighbours; k++ {
				vector.MulAdd(out, gains.Row(k), v.Row(k))
			}
			vector.Div(out, out, gains.Row(neighbours))
		}
	})
}
