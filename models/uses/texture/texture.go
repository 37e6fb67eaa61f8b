// Package texture draws random images that share chosen statistics with a
// photo. Whatever a sample lacks, those statistics do not know.
package texture

import (
	"context"
	"slices"

	"peel/models/numeric/parallel"
	"peel/models/signal/plane"
	"peel/models/signal/pyramid"
	"peel/models/signal/spectrum"
	"peel/models/statistics/stats"
)

// Marginals are the histograms of a photo's pixels and of each of its subbands:
// the texture model of Heeger & Bergen (1995).
type Marginals struct {
	bank *pyramid.Bank
	// Each histogram is kept as its sorted values.
	pixels []float32
	bands  [][]float32
}

// Measure returns a photo's marginals in an undecimated pyramid.
func Measure(ctx context.Context, photo plane.Plane, scales, orientations int) (*Marginals, error) {
	// Mirroring keeps the step between opposite borders out of the histograms.
	const margin = 32
	options := pyramid.Options{Scales: scales, Orientations: orientations, OrientedHighPass: true}
	padded := spectrum.ForwardPadded(photo, margin)
	bank := pyramid.New(padded.W, padded.H, options)
	bands := bank.Bands()
	m := &Marginals{
		bank:   pyramid.New(photo.W, photo.H, options),
		pixels: stats.Sorted(photo.Pix),
		bands:  make([][]float32, len(bands)),
	}
	parallel.Each(len(bands), func(i int) {
		if ctx.Err() == nil {
			subband := bank.Subband(padded, bands[i])
			inside := subband.Centre(photo.W, photo.H)
			m.bands[i] = stats.Sorted(inside.Pix)
		}
	})
	return m, ctx.Err()
}

// Impose is one round of synthesis on a sample of the photo's size: it matches
// each subband's histogram, rebuilds the sample, and matches that of its pixels.
// Each match disturbs the others, so it takes several rounds.
func (m *Marginals) Impose(ctx context.Context, sample plane.Plane) (plane.Plane, error) {
	transform := spectrum.Forward(sample)
	bands := m.bank.Bands()
	next, err := m.bank.Rebuild(ctx, 1, func(space *pyramid.Space, band pyramid.Band) ([]plane.Plane, error) {
		subband := m.bank.SubbandIn(space, transform, band, band)
		stats.MatchBinned(subband.Pix, m.bands[slices.Index(bands, band)])
		return []plane.Plane{subband}, nil
	})
	if err != nil {
		return plane.Plane{}, err
	}
	stats.Match(next[0].Pix, next[0].Pix, m.pixels)
	return next[0], nil
}
