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

func newFamily(bank *pyramid.Bank, t spectrum.Transform, band pyramid.Band) family {
	// The coarsest band too has an oriented parent, which is no part of the bank.
	parents := bank
	if band.Scale+1 == bank.Scales {
		parents = newBank(bank.W, bank.H, bank.Scales+1, bank.Decimated)
	}
	coarser := pyramid.Band{Scale: band.Scale + 1, Orientation: band.Orientation}
	f := family{band: bank.Subband(t, band), parent: parents.SubbandLike(t, coarser, band), spacing: 1}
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
	type pair struct {
		parents int
		lag     int
	}
	c := mat.NewSymDense(neighbours, nil)
	n := len(f.band.Pix)
	known := map[pair]float64{}
	for a := range neighbours {
		x, from := f.member(a)
		for b := a; b < neighbours; b++ {
			y, to := f.member(b)
			lag := (to - from + n) % n
			key := pair{a/parent + b/parent, lag}
			if _, ok := known[key]; !ok {
				straight := vector.Dot(x[:n-lag], y[lag:])
				wrapped := vector.Dot(x[n-lag:], y[:lag])
				known[key] = (straight + wrapped) / float64(n)
			}
			c.SetSym(a, b, known[key])
		}
	}
	return c
}
