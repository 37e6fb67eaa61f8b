// Package denoise removes white Gaussian noise by Bayesian estimation in a
// steerable pyramid. Each coefficient becomes its posterior mean,
//
//	x̂ = ∫ x·p(y|x)·p(x) dx / p(y),
//
// under a heavy-tailed prior on it alone, or a Gaussian scale mixture on its
// neighbourhood. Both priors are fitted to the noisy image. For the Gaussian
// prior, see package wiener.
package denoise

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"gonum.org/v1/gonum/mat"

	"peel/models/numeric/fourier"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

const orientations = 8

func newBank(w, h, scales int, decimated bool) *pyramid.Bank {
	return pyramid.New(w, h, pyramid.Options{
		Scales:           scales,
		Orientations:     orientations,
		Decimated:        decimated,
		OrientedHighPass: true,
	})
}

// whiteCovariances holds the neighbourhood covariances of the high-pass bands and scale 0, for white
// noise of variance 1. An impulse has the same flat spectrum, with no sampling error.
var whiteCovariances = sync.OnceValue(func() map[pyramid.Band]*mat.SymDense {
	const side = 96
	impulse := plane.New(side, side)
	impulse.Set(side/2, side/2, side)
	t := spectrum.Forward(impulse)
	bank := newBank(side, side, 2, true)
	covariances := map[pyramid.Band]*mat.SymDense{}
	for _, band := range bank.Bands()[:2*orientations] {
		covariances[band] = newFamily(nil, bank, t, band).covariance()
	}
	return covariances
})

// Noisy is an image with white noise of a known deviation.
type Noisy struct {
	w         int
	h         int
	variance  float64
	bank      *pyramid.Bank
	transform spectrum.Transform
}

// New prepares an image whose noise has a positive deviation. It is mirrored at its borders.
func New(noisy plane.Plane, deviation float64) *Noisy {
	const (
		margin      = 12
		leastScales = 3
		mostScales  = 5
	)
	scales := min(max(bits.Len(uint(min(noisy.W, noisy.H)))-5, leastScales), mostScales)
	// The coarsest band's step divides each side.
	side := func(n int) int {
		step := 1 << (scales - 1)
		return step * fourier.SmoothSize((n+2*margin+step-1)/step)
	}
	w, h := side(noisy.W), side(noisy.H)
	return &Noisy{
		w:         noisy.W,
		h:         noisy.H,
		variance:  deviation * deviation,
		bank:      newBank(w, h, scales, true),
		transform: spectrum.Forward(noisy.Pad((w-noisy.W)/2, (h-noisy.H)/2, w, h)),
	}
}

// noise returns the covariance of the noise in a band's neighbourhoods.
// Each scale passes a quarter of the frequencies of the one before.
func (n *Noisy) noise(band pyramid.Band) *mat.SymDense {
	octaves := max(band.Scale, 0)
	band.Scale -= octaves
	var noise mat.SymDense
	noise.ScaleSym(math.Ldexp(n.variance, -2*octaves), whiteCovariances()[band])
	return &noise
}

// Prior is what an estimate knows of the coefficients.
type Prior int

const (
	// Marginal denoises each coefficient by itself: see Shrinkage.
	Marginal Prior = iota
	// Mixture denoises each coefficient from its 3×3 neighbourhood in the band and its parent
	// in the next, by the BLS-GSM method of Portilla, Strela, Wainwright & Simoncelli (2003).
	Mixture
)

// Estimate returns the image as each of some priors estimates it. They share the work of taking it apart.
func (n *Noisy) Estimate(ctx context.Context, priors ...Prior) ([]plane.Plane, error) {
	source := func(space *pyramid.Space, band pyramid.Band) ([]plane.Plane, error) {
		return n.estimateBand(ctx, space, band, priors)
	}
	images, err := n.bank.Rebuild(ctx, len(priors), source)
	for i, image := range images {
		images[i] = image.Centre(n.w, n.h)
	}
	return images, err
}

func (n *Noisy) estimateBand(
	ctx context.Context, space *pyramid.Space, band pyramid.Band, priors []Prior,
) (estimates []plane.Plane, err error) {
	if band.Scale == n.bank.Scales { // The low-pass band holds almost no noise.
		lowPass := n.bank.SubbandIn(space, n.transform, band, band)
		return slices.Repeat([]plane.Plane{lowPass}, len(priors)), nil
	}
	f := newFamily(space, n.bank, n.transform, band)
	for _, prior := range priors {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		estimate := space.Plane(f.band.W, f.band.H)
		estimates = append(estimates, estimate)
		if prior == Marginal {
			n.shrinkage(band, f.band).Apply(estimate.Pix, f.band.Pix)
		} else if err := n.mixture(ctx, estimate, band, f); err != nil {
			return nil, err
		}
	}
	return estimates, nil
}

// Subband is one band before and after each estimate, at the image's size.
type Subband struct {
	Noisy     plane.Plane
	Marginal  plane.Plane
	Mixture   plane.Plane
	Shrinkage *Shrinkage
}

// Subband shows what both methods do to one of the oriented bands.
func (n *Noisy) Subband(ctx context.Context, band pyramid.Band) (Subband, error) {
	undecimated := newBank(n.bank.W, n.bank.H, band.Scale+1, false)
	f := newFamily(nil, undecimated, n.transform, band)
	mixture := plane.New(f.band.W, f.band.H)
	if err := n.mixture(ctx, mixture, band, f); err != nil {
		return Subband{}, err
	}
	s := Subband{
		Noisy:     f.band.Centre(n.w, n.h),
		Marginal:  plane.New(n.w, n.h),
		Mixture:   mixture.Centre(n.w, n.h),
		Shrinkage: n.shrinkage(band, f.band),
	}
	s.Shrinkage.Apply(s.Marginal.Pix, s.Noisy.Pix)
	return s, nil
}

func (n *Noisy) shrinkage(band pyramid.Band, y plane.Plane) *Shrinkage {
	return FitShrinkage(y.Pix, n.noise(band).At(centre, centre))
}

func (n *Noisy) mixture(ctx context.Context, estimate plane.Plane, band pyramid.Band, f family) error {
	m, err := fitMixture(f.covariance(), n.noise(band))
	if err != nil {
		return err
	}
	m.apply(ctx, estimate, f)
	return ctx.Err()
}
