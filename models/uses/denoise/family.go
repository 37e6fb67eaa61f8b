package denoise

import (
	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/vector"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

// A neighbourhood is 3×3 coefficients, in reading order, and then their parent.
const (
	neighbours = 10
	centre     = 4
	parent     = 9
)

// family is a band, and the next coarser one on the same grid. Each is read as one circular sequence.
type family struct {
	band   plane.Plane
	parent plane.Plane
	// spacing is the distance between neighbours: 1, unless the band is not decimated.
	spacing int
}

func newFamily(space *pyramid.Space, bank *pyramid.Bank, t spectrum.Transform, band pyramid.Band) family {
	// The coarsest band too has an oriented parent, which is no part of the bank.
	parents := bank
	if band.Scale+1 == bank.Scales {
		parents = newBank(bank.W, bank.H, bank.Scales+1, bank.Decimated)
	}
	coarser := pyramid.Band{Scale: band.Scale + 1, Orientation: band.Orientation}
	f := family{
		band:    bank.SubbandIn(space, t, band, band),
		parent:  parents.SubbandIn(space, t, coarser, band),
		spacing: 1,
	}
	if !bank.Decimated {
		f.spacing = 1 << max(band.Scale, 0)
	}
	return f
}

// member returns the sequence that holds neighbour k, and how far along it that lies from the centre.
func (f family) member(k int) (sequence []float32, offset int) {
	if k == parent {
		return f.parent.Pix, 0
	}
	down := k/3 - 1
	right := k%3 - 1
	return f.band.Pix, f.spacing * (down*f.band.W + right)
}

// covariance returns that of the neighbourhoods, whose mean is zero. The band is stationary, so only the
// offset between two neighbours matters. Circular sequences keep the result positive semi-definite.
func (f family) covariance() *mat.SymDense {
	// Each row of sums is for one step down, and each column for one step across, from 2 back to 2 on.
	var withBand, withParent [3][5]float64
	for down := range 3 {
		lag := f.spacing * (down*f.band.W - 2)
		circularDots(withBand[down][:], f.band.Pix, f.band.Pix, lag, f.spacing)
		lag = f.spacing * ((down-1)*f.band.W - 1)
		circularDots(withParent[down][1:4], f.parent.Pix, f.band.Pix, lag, f.spacing)
	}
	c := mat.NewSymDense(neighbours, nil)
	for a := range parent {
		for b := a; b < parent; b++ {
			c.SetSym(a, b, withBand[b/3-a/3][2+b%3-a%3])
		}
		c.SetSym(a, parent, withParent[a/3][1+a%3])
	}
	c.SetSym(parent, parent, vector.Dot(f.parent.Pix, f.parent.Pix))
	c.ScaleSym(1/float64(len(f.band.Pix)), c)
	return c
}

// circularDots adds Σ x[i]·y[i+lag+k·step] to each sums[k], with y read as a circle.
func circularDots(sums []float64, x, y []float32, lag, step int) {
	n := len(x)
	reach := (len(sums) - 1) * step
	for i := 0; i < n; {
		first := (i + lag + n) % n
		straight := min(n-reach-first, n-i)
		if straight > 0 {
			vector.DotRuns(sums, x[i:i+straight], y[first:], step)
			i += straight
			continue
		}
		for k := range sums {
			sums[k] += float64(x[i] * y[(first+k*step)%n])
		}
		i++
	}
}
