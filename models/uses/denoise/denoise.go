// Package denoise removes white Gaussian noise by Bayesian estimation in an
// undecimated steerable pyramid. Each coefficient becomes its posterior mean,
//
//	x̂ = ∫ x·p(y|x)·p(x) dx / p(y),
//
// under a heavy-tailed prior on it alone, or a Gaussian scale mixture on its
// neighbourhood. Both priors are fitted to the noisy image. For the Gaussian
// prior, see package wiener.
package denoise

import (
	"cmp"
	"context"
	"sync"

	"gonum.org/v1/gonum/mat"

	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
)

var filters = pyramid.Options{Scales: 4, Orientations: 4, OrientedHighPass: true}

// spacing is the distance between a band's neighbours: its decimated sampling step.
func spacing(band pyramid.Band) int { return 1 << max(band.Scale, 0) }

// whiteCovariances holds each band's neighbourhood covariance for white noise of
// variance 1. An impulse has the same flat spectrum, with no sampling error.
var whiteCovariances = sync.OnceValue(func() map[pyramid.Band]*mat.SymDense {
	const side = 256
	impulse := plane.New(side, side)
	bank := pyramid.New(side, side, filters)
	impulse.Set(side/2, side/2, side)
	covariances := map[pyramid.Band]*mat.SymDense{}
	for i, response := range bank.Build(impulse) {
		band := bank.Bands()[i]
		covariances[band] = covariance(response, spacing(band))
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

// New prepares an image whose noise has a positive deviation. The filters wrap
// around its borders.
func New(noisy plane.Plane, deviation float64) *Noisy {
	t := spectrum.ForwardPadded(noisy, 0)
	return &Noisy{
		w:         noisy.W,
		h:         noisy.H,
		variance:  deviation * deviation,
		bank:      pyramid.New(t.W, t.H, filters),
		transform: t,
	}
}

// Marginal denoises each coefficient by itself: see Shrinkage.
func (n *Noisy) Marginal(ctx context.Context) (plane.Plane, error) {
	return n.rebuild(ctx, func(band pyramid.Band, y plane.Plane) (plane.Plane, error) {
		n.shrinkage(band, y).Apply(y.Pix, y.Pix)
		return y, nil
	})
}

// Mixture denoises each coefficient from its 3×3 neighbourhood in the band, by
// the BLS-GSM method of Portilla, Strela, Wainwright & Simoncelli (2003).
func (n *Noisy) Mixture(ctx context.Context) (plane.Plane, error) {
	return n.rebuild(ctx, func(band pyramid.Band, y plane.Plane) (plane.Plane, error) {
		return n.mixture(ctx, band, y)
	})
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
	y := n.bank.Subband(n.transform, band)
	mixture, err := n.mixture(ctx, band, y)
	if err != nil {
		return Subband{}, err
	}
	s := Subband{
		Noisy:     y.Centre(n.w, n.h),
		Marginal:  plane.New(n.w, n.h),
		Mixture:   mixture.Centre(n.w, n.h),
		Shrinkage: n.shrinkage(band, y),
	}
	s.Shrinkage.Apply(s.Marginal.Pix, s.Noisy.Pix)
	return s, nil
}

func (n *Noisy) shrinkage(band pyramid.Band, y plane.Plane) *Shrinkage {
	white := whiteCovariances()[band]
	noise := n.variance * white.At(centre, centre)
	return FitShrinkage(y.Pix, noise)
}

func (n *Noisy) mixture(ctx context.Context, band pyramid.Band, y plane.Plane) (plane.Plane, error) {
	var noise mat.SymDense
	noise.ScaleSym(n.variance, whiteCovariances()[band])
	observed := covariance(y, spacing(band))
	m, err := fitMixture(observed, &noise)
	if err != nil {
		return plane.Plane{}, err
	}
	estimate := m.apply(ctx, y, spacing(band))
	return estimate, ctx.Err()
}

// rebuild replaces every band but the low-pass, which holds almost no noise.
func (n *Noisy) rebuild(
	ctx context.Context, estimate func(pyramid.Band, plane.Plane) (plane.Plane, error),
) (plane.Plane, error) {
	bands := n.bank.Bands()
	failures := make([]error, len(bands))
	rebuilt := n.bank.Reconstruct(func(i int) (y plane.Plane) {
		failures[i] = ctx.Err()
		if failures[i] != nil {
			return y
		}
		y = n.bank.Subband(n.transform, bands[i])
		if bands[i].Scale < filters.Scales {
			y, failures[i] = estimate(bands[i], y)
		}
		return y
	})
	return rebuilt.Centre(n.w, n.h), cmp.Or(failures...)
}
